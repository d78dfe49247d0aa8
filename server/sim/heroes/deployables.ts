import { PERK_BLASTS } from "@nexusfall/shared/content/heroes/perks";
import { isBeat } from "../beat.ts";
import { strikeArea } from "../combat/strikes.ts";
import type { AbilityWorld } from "./classes/effect.ts";
import { landMeteor } from "./classes/mage.ts";
import { removeSpent } from "./deploy.ts";

/** Fires burn, meteors land, and whatever is spent goes. */
export function updateDeployables(world: AbilityWorld): void {
  for (const fire of world.deployables) {
    if (fire.kind !== "fire" || !isBeat(world, fire.id)) continue;
    const hero = world.heroes[fire.hero];
    strikeArea(world, hero, fire, { ...PERK_BLASTS.fire, radius: fire.radius }, hero.perks.fire);
  }
  for (const spent of removeSpent(world)) {
    const hero = world.heroes[spent.hero];
    if (spent.kind === "meteor") landMeteor(world, hero, spent);
    else if (spent === hero?.banner) hero.banner = null;
  }
}
