import { abilityOf } from "@nexusfall/shared/content/heroes/abilities";
import { turnBetween } from "@nexusfall/shared/math/angle";
import { angleOf, subtract, type Vec } from "@nexusfall/shared/math/vec";
import type { Hero } from "../entities.ts";

/** Whether a hero's raised shield is between it and a point. */
export function shieldFaces(hero: Hero, point: Vec): boolean {
  if (hero.shieldLeft === 0) return false;
  const arc = abilityOf(hero, "shield")?.arc ?? 0;
  return Math.abs(turnBetween(hero.aim, angleOf(subtract(point, hero)))) <= arc;
}
