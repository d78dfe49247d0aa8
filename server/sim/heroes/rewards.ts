import { REWARDS } from "@nexusfall/shared/content/hero";
import type { Hero } from "../entities.ts";

/** None is earned while Q cools down, or what it kills would pay for the next. */
export function earnEnergy(hero: Hero, energy: number): void {
  if (hero.ultimateCooldown > 0 || hero.health <= 0) return;
  hero.energy = Math.min(hero.stats.maxEnergy, hero.energy + energy * hero.perks.energyGain);
}

export function reward(hero: Hero, deed: keyof typeof REWARDS, count = 1): void {
  earnEnergy(hero, REWARDS[deed].energy * count);
  hero.experience += REWARDS[deed].experience * count;
}
