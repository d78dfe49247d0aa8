import { BANNER, SUMMON } from "@nexusfall/shared/content/hero";
import { unitKindId } from "@nexusfall/shared/content/units";
import { fromAngle } from "@nexusfall/shared/math/vec";
import type { Hero } from "../entities.ts";
import type { World } from "../world.ts";

/** A squad stands like a sunflower's seeds, which packs any number of units evenly round a point. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const SEED_SPACING = 0.65;
const SQUAD_PATTERN = (["archer", "archer", "soldier", "soldier", "soldier", "brute"] as const).map(
  unitKindId,
);

export function earnEnergy(hero: Hero, energy: number): void {
  hero.energy = Math.min(SUMMON.mostEnergy, hero.energy + energy);
}

export function plantBanner(world: World, hero: Hero): void {
  if (hero.bannerCooldown > 0) return;
  hero.banner = { x: hero.x, y: hero.y, secondsLeft: BANNER.seconds };
  hero.bannerCooldown = BANNER.cooldown;
  world.announce("bannerPlanted", hero, hero.team, hero.id);
}

/** The energy is kept if the field is too full for even one unit. */
export function summonSquad(world: World, hero: Hero): void {
  if (hero.energy < SUMMON.cost) return;
  const size = world.match?.size.squad ?? SUMMON.squad;
  let summoned = 0;
  for (; summoned < size; summoned++) {
    const offset = fromAngle(summoned * GOLDEN_ANGLE, SEED_SPACING * Math.sqrt(summoned + 2));
    const place = world.obstacles.slide(hero, offset);
    const kind = SQUAD_PATTERN[summoned % SQUAD_PATTERN.length];
    if (world.crowd.spawn({ ...place, team: hero.team, kind }) < 0) break;
  }
  if (summoned === 0) return;
  hero.energy -= SUMMON.cost;
  world.announce("squadSummoned", hero, hero.team, hero.id);
}
