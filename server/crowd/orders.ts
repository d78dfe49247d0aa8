import type { Circle } from "@nexusfall/shared/math/shapes";

/** What an agent is doing about its target: nothing, following one that moves, marching on an objective, or keeping a post. */
export const NO_GOAL = 0;
export const CHASE = 1;
export const MARCH = 2;
export const STATION = 3;
export type Goal = typeof NO_GOAL | typeof CHASE | typeof MARCH | typeof STATION;

export interface TeamDisc extends Circle {
  team: number;
}

/** All that the crowd asks of the game that it is in. */
export interface Orders {
  /** Says what an agent is after, and writes where that is into `target`. */
  goalOf(id: number, target: Circle): Goal;
  /** The index of the objective that an agent marches on, or `NONE`. */
  objectiveOf(id: number): number;
  /** Where an agent gathers when it has nothing to chase, with the radius from which that point calls. */
  rallyPointOf(id: number): Circle | null;
  /** False if no opposing agent can be touching this one. It saves a search. */
  mayTouchOpponent(id: number): boolean;
  /** False once an objective is no longer worth marching on. */
  isObjectiveOpen(index: number): boolean;
  /** Discs that the game moves itself. Agents step aside for them, and chase the other team's. */
  movingBodies(): readonly TeamDisc[];
}
