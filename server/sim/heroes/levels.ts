import { ENERGY, experienceFor, FIGHTING_SECONDS, LEVELS } from "@nexusfall/shared/content/hero";
import { openUpgrades } from "@nexusfall/shared/content/heroes/loadout";
import { isSpecial } from "@nexusfall/shared/content/heroes/upgrade";
import { UPGRADES } from "@nexusfall/shared/content/heroes/upgrades";
import type { Random } from "@nexusfall/shared/math/random";
import type { Hero } from "../entities.ts";
import type { Clock, WorldParts } from "../state.ts";
import type { TickInput } from "../tick-input.ts";
import { equip } from "./hero.ts";
import { earnEnergy } from "./rewards.ts";

/** An upgrade of the hero's own class, or one that its build has opened, is this many times as likely. */
const SPECIAL_WEIGHT = 3;

export function isFighting({ time }: Clock, hero: Hero): boolean {
  return time - hero.lastHitAt < FIGHTING_SECONDS;
}

/** What a match adds to a hero's life: energy and experience with time, levels, and an offer for each. */
export function advanceLevels(world: WorldParts<"heroes" | "random" | "announce">): void {
  for (const hero of world.heroes) {
    earnEnergy(hero, ENERGY.perSecond * world.tickSeconds);
    if (hero.health > 0)
      hero.experience += (isFighting(world, hero) ? LEVELS.fighting : LEVELS.idle) * world.tickSeconds;
    if (hero.level < LEVELS.max && hero.experience >= experienceFor(hero.level)) {
      hero.experience -= experienceFor(hero.level++);
      world.announce("levelGained", hero, hero.team, hero.id);
    }
    if (hero.offer.length === 0 && hero.build.length < hero.level) hero.offer = drawOffer(hero, world.random);
  }
}

/** A pick of nothing that is on offer is ignored. */
export function takePicks({ heroes }: WorldParts<"heroes">, { picks = [] }: TickInput): void {
  for (const { hero: id, choice } of picks) {
    const hero = heroes[id];
    if (choice in hero.offer) equip(hero, hero.classId, [...hero.build, hero.offer[choice]]);
  }
}

function drawOffer({ classId, build }: Hero, random: Random): number[] {
  let pool = openUpgrades(classId, build).flatMap((id) =>
    Array<number>(isSpecial(UPGRADES[id]) ? SPECIAL_WEIGHT : 1).fill(id),
  );
  return Array.from({ length: LEVELS.choices }, () => {
    const drawn = random.pick(pool);
    pool = pool.filter((id) => id !== drawn);
    return drawn;
  });
}
