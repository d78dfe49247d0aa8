import type { BossPhase } from "@nexusfall/shared/content/boss";
import { add, clampLength, distance, scale, subtract, type Vec } from "@nexusfall/shared/math/vec";
import type { Hero } from "../entities.ts";
import type { Clock } from "../state.ts";
import type { Boss } from "./entities.ts";
import { arrivalVelocity, type Moves } from "./mover.ts";

const SPARE_SECONDS = 1;
const ARRIVED = 0.3;

/** The part of a hero's velocity that the boss matches: its run, but not a dash or a knock-back. */
export function paceOf(hero: Hero): Vec {
  return clampLength(hero.velocity, hero.stats.speed);
}

/** How long the boss may try to reach a goal that moves with a hero: the flight there, and some to spare. */
export function flightTimeOut(boss: Boss, goal: Vec): number {
  return distance(boss, goal) / boss.tuning.speed + SPARE_SECONDS;
}

/** The velocity that keeps it on a point which moves from `from` to `to` in this tick, or brings it back there. */
export function trackingVelocity(boss: Boss, clock: Clock, from: Vec, to: Vec): Vec {
  const pace = scale(subtract(to, from), clock.tickRate);
  return add(pace, arrivalVelocity(subtract(from, boss), boss.tuning, clock.tickSeconds));
}

/** Goes to a place on the ground, and is slowing to a stop there when this ends. */
export function* travelTo(boss: Boss, clock: Clock, goal: Vec, phase: BossPhase): Moves {
  const deadline = clock.time + flightTimeOut(boss, goal);
  while (distance(boss, goal) > ARRIVED && clock.time < deadline) {
    yield { phase, velocity: trackingVelocity(boss, clock, goal, goal) };
  }
}
