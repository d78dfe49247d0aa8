import { LAG_ALLOWANCE_SECONDS } from "@nexusfall/shared/content/hero";
import { abilityOf } from "@nexusfall/shared/content/heroes/abilities";
import { MISSILES, type Missile } from "@nexusfall/shared/content/heroes/missiles";
import { clamp } from "@nexusfall/shared/math/scalar";
import { angleOf, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { anglesOf, launchShot } from "@nexusfall/shared/motion/shots";
import type { Hero, Shot } from "../entities.ts";
import type { WorldParts } from "../state.ts";

export type FiringWorld = WorldParts<"shots" | "nextId">;

export function launch(world: FiringWorld, hero: Hero, from: Vec, angle: number, missile: Missile): Shot {
  const shot: Shot = Object.assign(launchShot(from, angle, missile, world.time), {
    id: world.nextId(),
    hero: hero.id,
    lagTicks: 0,
    power: 1,
    pierced: [],
    leads: false,
  });
  world.shots.push(shot);
  return shot;
}

export function fireWeapon(world: FiringWorld, hero: Hero, seenTime: number): void {
  const { weapon } = hero.abilities;
  const lag = clamp(world.time - seenTime, 0, LAG_ALLOWANCE_SECONDS) || 0;
  anglesOf(weapon, hero.aim).forEach((angle, index) => {
    const shot = launch(world, hero, hero, angle, weapon);
    shot.lagTicks = Math.round(lag * world.tickRate);
    shot.power = weapon.power;
    shot.leads = index === 0;
  });
}

/** Sends what a hero's shield has stopped towards a point. */
export function reflect(world: FiringWorld & WorldParts<"announce">, hero: Hero, towards: Vec): void {
  const shot = launch(world, hero, hero, angleOf(subtract(towards, hero)), MISSILES.reflection);
  shot.power = abilityOf(hero, "shield")?.power ?? 1;
  world.announce("blocked", hero, hero.team, hero.id);
}
