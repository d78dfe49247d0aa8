import { abilityOf } from "@nexusfall/shared/content/heroes/abilities";
import { strikeArea } from "../../combat/strikes.ts";
import type { Hero } from "../../entities.ts";
import type { AbilityWorld } from "./effect.ts";

export function landLeap(world: AbilityWorld, hero: Hero): void {
  const leap = abilityOf(hero, "leap");
  if (!leap) return;
  strikeArea(world, hero, hero, leap);
  world.announce("leapLanded", hero, hero.team, hero.id);
}
