import { clampLength, distance, type Vec } from "@nexusfall/shared/math/vec";
import type { Hero } from "../entities.ts";
import type { Boss } from "./entities.ts";

const SPARE_SECONDS = 1;

/** The part of a hero's velocity that the boss matches: its run, but not a dash or a knock-back. */
export function paceOf(hero: Hero): Vec {
  return clampLength(hero.velocity, hero.stats.speed);
}

/** How long the boss may try to reach a goal that moves with a hero: the flight there, and some to spare. */
export function flightTimeOut(boss: Boss, goal: Vec): number {
  return distance(boss, goal) / boss.tuning.speed + SPARE_SECONDS;
}
