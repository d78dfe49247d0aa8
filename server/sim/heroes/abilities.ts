import type {
  Ability,
  AbilitySlot,
  BannerAbility,
  SummonAbility,
} from "@nexusfall/shared/content/heroes/hero-class";
import { unitKindId } from "@nexusfall/shared/content/units";
import { GOLDEN_ANGLE } from "@nexusfall/shared/math/angle";
import { fromAngle } from "@nexusfall/shared/math/vec";
import { NONE } from "../../crowd/index.ts";
import type { Hero } from "../entities.ts";
import type { WorldParts } from "../state.ts";

export type AbilityWorld = WorldParts<"crowd" | "obstacles" | "squadSize" | "announce">;

/** Says whether it did anything. One that did not costs nothing. */
type Effect<Kind extends Ability> = { use(world: AbilityWorld, hero: Hero, ability: Kind): boolean };

const EFFECTS: { [Kind in Ability as Kind["effect"]]: Effect<Kind> } = {
  banner: { use: plantBanner },
  summon: { use: summonSquad },
};

/** A squad stands like a sunflower's seeds, which packs any number of units evenly round a point. */
const SQUAD_SPACING = 0.65;

export function useAbility(world: AbilityWorld, hero: Hero, slot: AbilitySlot): void {
  const ability = hero.abilities[slot];
  const effect: Effect<Ability> = EFFECTS[ability.effect];
  if (hero.cooldowns[slot] > 0 || hero.energy < ability.cost || !effect.use(world, hero, ability)) return;
  hero.cooldowns[slot] = ability.cooldown;
  hero.energy -= ability.cost;
}

export function earnEnergy(hero: Hero, energy: number): void {
  hero.energy = Math.min(hero.stats.maxEnergy, hero.energy + energy);
}

function plantBanner(world: AbilityWorld, hero: Hero, { radius, seconds, healing }: BannerAbility): boolean {
  hero.banner = { x: hero.x, y: hero.y, radius, healing, secondsLeft: seconds };
  world.announce("bannerPlanted", hero, hero.team, hero.id);
  return true;
}

/** It fails only if the field is too full for even one unit. */
function summonSquad(world: AbilityWorld, hero: Hero, { pattern }: SummonAbility): boolean {
  let summoned = 0;
  for (; summoned < world.squadSize; summoned++) {
    const offset = fromAngle(summoned * GOLDEN_ANGLE, SQUAD_SPACING * Math.sqrt(summoned + 2));
    const place = world.obstacles.slide(hero, offset);
    const kind = unitKindId(pattern[summoned % pattern.length]);
    if (world.crowd.add({ x: place.x, y: place.y, team: hero.team, kind }) === NONE) break;
  }
  if (summoned > 0) world.announce("squadSummoned", hero, hero.team, hero.id);
  return summoned > 0;
}
