import type { EventKind, GameEvent } from "@nexusfall/shared/content/events";
import type { Terrain } from "@nexusfall/shared/content/terrain";
import type { Random } from "@nexusfall/shared/math/random";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { Obstacles } from "@nexusfall/shared/motion/obstacles";
import type { Crowd } from "../crowd/index.ts";
import type { Stone } from "./armies/entities.ts";
import type { Units } from "./armies/units.ts";
import type { Boss, LaunchedHazard } from "./bosses/entities.ts";
import type { Deployable, Hero, Nexus, Outpost, Shot } from "./entities.ts";
import type { Props } from "./props/physics.ts";

export interface Clock {
  readonly tick: number;
  /** In seconds. During a step, the time that the step leads to. */
  readonly time: number;
  readonly tickRate: number;
  readonly tickSeconds: number;
}

/** Everything in one battle. */
export interface GameState extends Clock {
  readonly random: Random;
  readonly terrain: Terrain;
  /** The terrain as heroes collide with it. */
  readonly obstacles: Obstacles;
  readonly units: Units;
  /** What moves the units, and finds them by place. */
  readonly crowd: Crowd<Units>;
  /** Units in a summoned squad. */
  readonly squadSize: number;
  /** What each team's units multiply their damage by. */
  readonly might: [number, number];
  readonly nexuses: Nexus[];
  readonly heroes: Hero[];
  boss: Boss | null;
  /** Those under way, and any that a late screen may still be showing. */
  hazards: LaunchedHazard[];
  shots: Shot[];
  /** The catapults', in the air, oldest first. */
  readonly stones: Stone[];
  deployables: Deployable[];
  readonly props: Props;
  /** By lane. A scenario has none. */
  readonly outposts: Outpost[];
  /** What has happened in this tick. */
  readonly events: readonly GameEvent[];
  /** The winning team, or `NOBODY`. */
  winner: number;
  /** An id for a hazard, a shot, a deployable or a prop. They count up from 1. */
  nextId(): number;
  announce(kind: EventKind, at: Vec, team?: number, hero?: number): void;
}

/** The clock and the named parts of the state: a pass's way of saying what it may touch. */
export type WorldParts<Name extends keyof GameState> = Clock & Pick<GameState, Name>;
