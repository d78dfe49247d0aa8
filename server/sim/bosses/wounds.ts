import { OPEN_DAMAGE } from "@nexusfall/shared/content/bosses/openings";
import type { Circle } from "@nexusfall/shared/math/shapes";
import { type BodyPart, exposedParts } from "@nexusfall/shared/motion/boss-body";
import { hurt } from "../combat/hurt.ts";
import type { Hero } from "../entities.ts";
import type { Boss } from "./entities.ts";
import { isOpen } from "./openings.ts";

/**
 * The discs of it that can be hit, where they were some ticks ago, which is where a late screen showed them.
 * There are none while all of it is under the ground.
 */
export function bodyAsSeen(boss: Boss, ticksAgo: number): BodyPart[] {
  return (ticksAgo > 0 && (boss.trail[ticksAgo - 1] ?? boss.trail.at(-1))) || exposedParts(boss);
}

/** A hero's blow to one of the discs that `bodyAsSeen` gave. Says how much it took. */
export function woundBoss(boss: Boss, disc: Circle & { weak?: boolean }, damage: number, hero: Hero): number {
  if (boss.health <= 0) return 0;
  boss.lastHitBy = hero;
  const taken = hurt(boss, damage * boss.exposure * (disc.weak || isOpen(boss) ? OPEN_DAMAGE : 1));
  boss.woundsBy.set(hero, (boss.woundsBy.get(hero) ?? 0) + taken);
  return taken;
}
