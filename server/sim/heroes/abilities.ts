import type { Ability, AbilityOf, AbilitySlot, EffectName } from "@nexusfall/shared/content/heroes/abilities";
import { SLOT_COOLDOWNS } from "@nexusfall/shared/motion/hero-step";
import type { Hero } from "../entities.ts";
import type { AbilityWorld, Effect } from "./classes/effect.ts";
import { callMeteors, raiseWall } from "./classes/mage.ts";
import { orderLine, sendCavalry } from "./classes/marshal.ts";
import { plantBanner, summonSquad } from "./classes/ranger.ts";

/** For an ability that the hero's step has already begun. */
const begun = (): boolean => true;

const EFFECTS: { [Name in EffectName]: Effect<AbilityOf<Name>> } = {
  banner: plantBanner,
  summon: summonSquad,
  shield: begun,
  leap: begun,
  wall: raiseWall,
  meteor: callMeteors,
  line: orderLine,
  cavalry: sendCavalry,
};

/** The step has paid for it. If it comes to nothing, the price is given back. */
export function useAbility(world: AbilityWorld, hero: Hero, slot: AbilitySlot, aimDistance: number): void {
  const ability = hero.abilities[slot];
  if ((EFFECTS[ability.effect] as Effect<Ability>)(world, hero, ability, aimDistance)) return;
  hero[SLOT_COOLDOWNS[slot]] = 0;
  hero.energy += ability.cost;
}
