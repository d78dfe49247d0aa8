import { BANNER, HEALING, HERO } from "@nexusfall/shared/content/hero";
import { distance } from "@nexusfall/shared/math/vec";
import { restingMotion } from "@nexusfall/shared/motion/hero-step";
import type { Hero } from "../entities.ts";
import type { World } from "../world.ts";

/** All that happens to a hero with time rather than by command: timers, healing, falling and returning. */
export function tendHeroes(world: World): void {
  for (const hero of world.heroes) {
    runTimers(hero, world.tickSeconds);
    if (hero.health > 0) heal(world, hero);
    else if (hero.respawnIn === 0) fall(world, hero);
    else awaitReturn(hero, world.tickSeconds);
  }
}

function runTimers(hero: Hero, seconds: number): void {
  hero.wardLeft = Math.max(0, hero.wardLeft - seconds);
  hero.bannerCooldown = Math.max(0, hero.bannerCooldown - seconds);
  if (!hero.banner) return;
  hero.banner.secondsLeft -= seconds;
  if (hero.banner.secondsLeft <= 0) hero.banner = null;
}

function heal(world: World, hero: Hero): void {
  hero.calm = hero.health < hero.lastHealth ? 0 : hero.calm + world.tickSeconds;
  hero.health = Math.min(hero.maxHealth, hero.health + healingRate(world, hero) * world.tickSeconds);
  hero.lastHealth = hero.health;
}

function healingRate(world: World, hero: Hero): number {
  const atBanner = world.heroes.some(
    ({ team, banner }) => team === hero.team && banner && distance(banner, hero) <= BANNER.radius,
  );
  const resting = hero.calm >= HEALING.restAfter ? HEALING.resting : 0;
  return resting + (atBanner ? HEALING.atBanner : 0);
}

function fall(world: World, hero: Hero): void {
  hero.respawnIn = HERO.respawnSeconds;
  hero.velocity = { x: 0, y: 0 };
  hero.score.deaths++;
  world.announce("heroFell", hero, hero.team, hero.id);
}

function awaitReturn(hero: Hero, seconds: number): void {
  hero.respawnIn = Math.max(0, hero.respawnIn - seconds);
  if (hero.respawnIn > 0) return;
  Object.assign(hero, restingMotion(hero.home), { aim: hero.aim });
  hero.health = hero.maxHealth;
  hero.wardLeft = HERO.wardSeconds;
  hero.shielded = true;
}
