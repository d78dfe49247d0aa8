import { OPEN_DAMAGE } from "@nexusfall/shared/content/bosses/openings";
import type { Circle } from "@nexusfall/shared/math/shapes";
import { circleAt } from "@nexusfall/shared/math/shapes";
import { hurt } from "../combat/hurt.ts";
import type { Hero } from "../entities.ts";
import type { Boss } from "./entities.ts";
import { isOpen } from "./openings.ts";

/** The discs of it that can be hit, where they were some ticks ago, which is where a late screen showed them. */
export function bodyAsSeen(boss: Boss, ticksAgo: number): Circle[] {
  const place = ticksAgo === 0 ? boss : (boss.trail[ticksAgo - 1] ?? boss.trail.at(-1) ?? boss);
  return [circleAt(place, boss.radius)];
}

/** A hero's blow to one of the discs that `bodyAsSeen` gave. Says how much it took. */
export function woundBoss(boss: Boss, _disc: Circle, damage: number, hero: Hero): number {
  if (boss.health <= 0) return 0;
  boss.lastHitBy = hero;
  return hurt(boss, damage * boss.exposure * (isOpen(boss) ? OPEN_DAMAGE : 1));
}
