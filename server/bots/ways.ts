import { clamp } from "@nexusfall/shared/math/scalar";
import { normalize, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { MISS, sweepWalls } from "../sim/combat/sweep.ts";
import type { Front } from "../sim/modes/front.ts";
import type { World } from "../sim/world.ts";

const LANDMARKS_A_LANE = 5;

/** Mapping the way to a new goal is dear, so a bot heads for a fixed landmark until its goal is in sight. */
export function wayTo(world: World, front: Front, from: Vec, goal: Vec): Vec {
  const { walls, lanes, width } = world.terrain;
  if (sweepWalls(from, goal, walls) === MISS) return normalize(subtract(goal, from));
  const stretch = width / LANDMARKS_A_LANE;
  const index = clamp(Math.floor(goal.x / stretch), 0, LANDMARKS_A_LANE - 1);
  return world.crowd.directionTo(from, { x: (index + 0.5) * stretch, y: lanes[front.laneAt(goal.y)].y });
}
