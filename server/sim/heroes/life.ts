import { HEALING, HERO } from "@nexusfall/shared/content/hero";
import { ABILITY_SLOTS } from "@nexusfall/shared/content/heroes/hero-class";
import { distance } from "@nexusfall/shared/math/vec";
import type { HeroMotion } from "@nexusfall/shared/motion/hero-step";
import { restingMotion } from "@nexusfall/shared/motion/hero-step";
import type { Hero } from "../entities.ts";
import type { WorldParts } from "../state.ts";
import type { TickInput } from "../tick-input.ts";

/** All that happens to a hero with time rather than by command: timers, healing, falling and returning. */
export function updateHeroes(world: WorldParts<"heroes" | "announce">): void {
  for (const hero of world.heroes) {
    runTimers(hero, world.tickSeconds);
    if (hero.health > 0) heal(world, hero);
    else if (hero.respawnIn === 0) fall(world, hero);
    else awaitRespawn(hero, world.tickSeconds);
  }
}

/**
 * Brings a hero that a newcomer has taken over out of the fight. It keeps its wounds and cooldowns and starts
 * its rest afresh, and this cannot be repeated at once, so leaving and joining again is no way to heal or hide.
 */
export function welcomeNewcomers(
  { heroes, time }: WorldParts<"heroes">,
  { newcomers = [] }: TickInput,
): void {
  for (const hero of heroes) {
    if (!newcomers.includes(hero.id) || hero.health <= 0 || time < hero.nextWelcomeAt) continue;
    hero.nextWelcomeAt = time + HERO.welcomeCooldown;
    hero.secondsUnhurt = 0;
    placeAtHome(hero, { dashCooldown: hero.dashCooldown, fireCooldown: hero.fireCooldown });
  }
}

function runTimers(hero: Hero, seconds: number): void {
  hero.protectionLeft = Math.max(0, hero.protectionLeft - seconds);
  for (const slot of ABILITY_SLOTS) hero.cooldowns[slot] = Math.max(0, hero.cooldowns[slot] - seconds);
  if (!hero.banner) return;
  hero.banner.secondsLeft -= seconds;
  if (hero.banner.secondsLeft <= 0) hero.banner = null;
}

function heal({ heroes, tickSeconds }: WorldParts<"heroes">, hero: Hero): void {
  hero.secondsUnhurt = hero.health < hero.lastHealth ? 0 : hero.secondsUnhurt + tickSeconds;
  const resting = hero.secondsUnhurt >= HEALING.restAfter ? HEALING.resting : 0;
  hero.health = Math.min(hero.maxHealth, hero.health + (resting + bannerHealing(heroes, hero)) * tickSeconds);
  hero.lastHealth = hero.health;
}

/** Banners do not add up: the best one counts. */
function bannerHealing(heroes: readonly Hero[], hero: Hero): number {
  let best = 0;
  for (const { team, banner } of heroes) {
    if (team === hero.team && banner && distance(banner, hero) <= banner.radius)
      best = Math.max(best, banner.healing);
  }
  return best;
}

function fall(world: WorldParts<"announce">, hero: Hero): void {
  hero.respawnIn = HERO.respawnSeconds;
  hero.velocity = { x: 0, y: 0 };
  hero.score.deaths++;
  world.announce("heroFell", hero, hero.team, hero.id);
}

function awaitRespawn(hero: Hero, seconds: number): void {
  hero.respawnIn = Math.max(0, hero.respawnIn - seconds);
  if (hero.respawnIn > 0) return;
  hero.health = hero.maxHealth;
  placeAtHome(hero);
}

function placeAtHome(hero: Hero, kept: Partial<HeroMotion> = {}): void {
  Object.assign(hero, restingMotion(hero.home), { aim: hero.aim }, kept);
  hero.velocity = { x: 0, y: 0 };
  hero.protectionLeft = HERO.protectionSeconds;
  hero.shielded = true;
  // Or the next hit test would sweep the whole way home.
  hero.hitHistory = null;
}
