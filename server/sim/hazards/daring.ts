import { stunBoss } from "../bosses/openings.ts";
// What a hero gains by meeting danger instead of keeping clear of it.

import { MISSILES } from "@nexusfall/shared/content/heroes/missiles";
import { TAU } from "@nexusfall/shared/math/angle";
import { add, distance, scale } from "@nexusfall/shared/math/vec";
import { turnBullet } from "@nexusfall/shared/motion/hazards";
import type { LaunchedHazard } from "../bosses/entities.ts";
import { type FiringWorld, launch, reflect } from "../combat/firing.ts";
import { shieldFaces } from "../combat/shield.ts";
import type { Hero, HitHistory } from "../entities.ts";
import { reward } from "../heroes/rewards.ts";
import type { WorldParts } from "../state.ts";
import { hitBy, type TimedStep } from "./hit-test.ts";

export type DaringWorld = FiringWorld & WorldParts<"hazards" | "boss" | "announce">;

/** How far beyond its body a hero holds its shield. */
const SHIELD_REACH = 0.9;

export function threatens(hazard: LaunchedHazard, hero: Hero, history: HitHistory): boolean {
  return hazard.source.team !== hero.team && hazard.id !== history.spentId;
}

/** A raised shield turns bullets round at the boss, and stuns a boss that charges into it. */
export function blockHazards(world: DaringWorld, hero: Hero, history: HitHistory, step: TimedStep): void {
  const { boss } = world;
  for (const hazard of world.hazards) {
    const hit = threatens(hazard, hero, history) && hitBy(hazard, step, hero.radius + SHIELD_REACH);
    if (!boss || !hit || !shieldFaces(hero, hazard)) continue;
    if (hit.part.shape === "bullets") {
      turnBullet(hazard, hit.place);
      reflect(world, hero, add(boss, scale(boss.velocity, distance(hero, boss) / MISSILES.reflection.speed)));
    } else if (hit.part.isBody) {
      history.spentId = hazard.id;
      stunBoss(world, boss);
      reward(hero, "closeCall");
      world.announce("closeCall", hero, hero.team, hero.id);
    }
  }
}

/** A dash earns once, if something touches the hero on its way or the place that it has just left. */
export function rewardDaring(world: DaringWorld, hero: Hero, history: HitHistory, step: TimedStep): void {
  const origin = history.dashOrigin ?? step.from;
  const stayed = { from: origin, to: origin, startTime: step.startTime, endTime: step.endTime };
  for (const hazard of world.hazards) {
    if (!threatens(hazard, hero, history)) continue;
    const hit = hitBy(hazard, step, hero.radius) ?? hitBy(hazard, stayed, hero.radius);
    if (!hit) continue;
    const isBullet = hit.part.shape === "bullets";
    history.dashOrigin = null;
    reward(hero, isBullet ? "graze" : "closeCall");
    world.announce(isBullet ? "grazed" : "closeCall", hero, hero.team, hero.id);
    const { grazeSparks } = hero.perks;
    for (let spark = 0; spark < grazeSparks; spark++)
      launch(world, hero, hero, hero.aim + (TAU * spark) / grazeSparks, MISSILES.spark);
    return;
  }
}
