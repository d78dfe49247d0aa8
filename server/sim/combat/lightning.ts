import { MISSILES } from "@nexusfall/shared/content/heroes/missiles";
import { enemyOf } from "@nexusfall/shared/content/teams";
import { circleAt } from "@nexusfall/shared/math/shapes";
import { angleOf, distance, subtract, type Vec } from "@nexusfall/shared/math/vec";
import type { Hero } from "../entities.ts";
import { type FiringWorld, launch } from "./firing.ts";
import { type StrikeWorld, strikeUnit } from "./strikes.ts";

/** A leap is worth seeing only if it is about this long. */
const BEST_LEAP = 3;

/** Strikes one enemy unit after another, at once. Each leap is sent to clients as a shot that hurts nothing. */
export function chainLightning(
  world: StrikeWorld & FiringWorld,
  hero: Hero,
  start: Vec,
  leaps: number,
): void {
  const { units, crowd } = world;
  const { arc } = MISSILES;
  const struck: number[] = [];
  for (let from = start; struck.length < leaps; ) {
    const misfit = (id: number): number => Math.abs(distance(units.positionOf(id), from) - BEST_LEAP);
    const near = crowd
      .agentsIn(circleAt(from, arc.range), enemyOf(hero.team))
      .filter((id) => !struck.includes(id));
    if (near.length === 0) return;
    const id = near.reduce((best, other) => (misfit(other) < misfit(best) ? other : best));
    const to = units.positionOf(id);
    const shot = launch(world, hero, from, angleOf(subtract(to, from)), arc);
    shot.endTime = shot.time + distance(from, to) / arc.speed;
    shot.power = 0;
    strikeUnit(world, hero, id, arc.damage.units);
    struck.push(id);
    from = to;
  }
}
