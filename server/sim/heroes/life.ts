import { FALL, HEALING, HERO, REVIVE } from "@nexusfall/shared/content/hero";
import { abilityOf } from "@nexusfall/shared/content/heroes/abilities";
import { buildFor } from "@nexusfall/shared/content/heroes/loadout";
import { distance, type Vec } from "@nexusfall/shared/math/vec";
import { type HeroMotion, restingMotion } from "@nexusfall/shared/motion/hero-step";
import { spawnAround } from "../armies/spawn-around.ts";
import type { Hero } from "../entities.ts";
import type { WorldParts } from "../state.ts";
import type { TickInput } from "../tick-input.ts";
import { equip } from "./hero.ts";
import { isFighting } from "./levels.ts";
import { reward } from "./rewards.ts";

type LifeWorld = WorldParts<"heroes" | "announce" | "crowd" | "obstacles" | "squadSize" | "outposts">;

/** All that happens to a hero with time rather than by command: healing, falling and returning. */
export function updateHeroes(world: LifeWorld): void {
  for (const hero of world.heroes) {
    hero.protectionLeft = Math.max(0, hero.protectionLeft - world.tickSeconds);
    if (hero.health > 0) heal(world, hero);
    else if (hero.respawnIn === 0) fall(world, hero);
    else awaitReturn(world, hero);
  }
}

/**
 * Gives a hero that a newcomer has taken over their class and all its picks to make again, and brings it out of
 * the fight. It keeps its wounds and cooldowns and starts its rest afresh, and it is not brought home again at
 * once, so leaving and joining again is no way to heal or hide.
 */
export function welcomeNewcomers(
  { heroes, time }: WorldParts<"heroes">,
  { newcomers = [], classes }: TickInput,
): void {
  for (const hero of heroes) {
    hero.nextClassId = classes?.get(hero.id) ?? hero.nextClassId;
    if (!newcomers.includes(hero.id)) continue;
    equip(hero, hero.nextClassId, []);
    if (hero.health <= 0 || time < hero.nextWelcomeAt) continue;
    hero.nextWelcomeAt = time + HERO.welcomeCooldown;
    hero.secondsUnhurt = 0;
    const { dashCooldown, fireCooldown, skillCooldown, ultimateCooldown, energy } = hero;
    place(hero, hero.home, { dashCooldown, fireCooldown, skillCooldown, ultimateCooldown, energy });
  }
}

function heal(world: LifeWorld, hero: Hero): void {
  const { heroes, tickSeconds } = world;
  hero.secondsUnhurt = hero.health < hero.lastHealth ? 0 : hero.secondsUnhurt + tickSeconds;
  const resting = hero.secondsUnhurt >= HEALING.restAfter ? HEALING.resting : 0;
  const leeching = isFighting(world, hero) ? hero.perks.leech : 0;
  const healing = resting + leeching + bannerHealing(heroes, hero);
  hero.health = Math.min(hero.maxHealth, hero.health + healing * tickSeconds);
  hero.lastHealth = hero.health;
}

/** Banners do not add up: the best one counts. */
function bannerHealing(heroes: readonly Hero[], hero: Hero): number {
  let best = 0;
  for (const owner of heroes) {
    const { team, banner } = owner;
    if (team === hero.team && banner && distance(banner, hero) <= banner.radius)
      best = Math.max(best, abilityOf(owner, "banner")?.healing ?? 0);
  }
  return best;
}

function fall(world: LifeWorld, hero: Hero): void {
  hero.respawnIn = Math.min(FALL.seconds + FALL.longerEachTime * hero.score.deaths, FALL.longest);
  Object.assign(hero, restingMotion(hero), { aim: hero.aim, velocity: { x: 0, y: 0 } });
  hero.score.deaths++;
  world.announce("heroFell", hero, hero.team, hero.id);
  spawnAround(world, hero, ["soldier"], hero.perks.lastRites * world.squadSize);
}

function awaitReturn(world: LifeWorld, hero: Hero): void {
  const helper = world.heroes
    .filter((ally) => ally.team === hero.team && ally.health > 0 && distance(ally, hero) <= REVIVE.radius)
    .sort((a, b) => b.perks.reviveSpeed - a.perks.reviveSpeed)
    .at(0);
  const speed = helper ? REVIVE.speed * helper.perks.reviveSpeed : 1;
  hero.respawnIn = Math.max(0, hero.respawnIn - speed * world.tickSeconds);
  hero.isRevived = helper !== undefined && hero.respawnIn > 0;
  if (hero.respawnIn > 0) return;
  if (hero.nextClassId !== hero.classId)
    equip(hero, hero.nextClassId, buildFor(hero.nextClassId, hero.build));
  hero.health = hero.maxHealth * (helper ? REVIVE.health : 1);
  hero.lastHealth = hero.health;
  place(hero, helper ? hero : placeOfReturn(world, hero));
  if (!helper) return;
  reward(helper, "revive");
  world.announce("heroRevived", hero, hero.team, hero.id);
}

/** The nearest to where it fell of its home and its army's quiet outposts. */
function placeOfReturn({ outposts }: LifeWorld, hero: Hero): Vec {
  const held = outposts.filter(({ team, isContested }) => team === hero.team && !isContested);
  return held.reduce<Vec>(
    (nearest, other) => (distance(other, hero) < distance(nearest, hero) ? other : nearest),
    hero.home,
  );
}

function place(hero: Hero, at: Vec, kept: Partial<HeroMotion> = {}): void {
  Object.assign(hero, restingMotion(at), { aim: hero.aim }, kept);
  hero.velocity = { x: 0, y: 0 };
  hero.protectionLeft = HERO.protectionSeconds;
  hero.shielded = true;
  // Or the next hit test would sweep the whole way home.
  hero.hitHistory = null;
}
