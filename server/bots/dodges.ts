import { BOSS_RADIUS, SHOCKWAVE_RADIUS } from "@nexusfall/shared/content/boss";
import { DASH, HERO } from "@nexusfall/shared/content/hero";
import { TAU } from "@nexusfall/shared/math/angle";
import { distanceToSegment } from "@nexusfall/shared/math/shapes";
import {
  add,
  angleOf,
  distance,
  dot,
  fromAngle,
  scale,
  subtract,
  type Vec,
  ZERO,
} from "@nexusfall/shared/math/vec";
import type { Volley } from "@nexusfall/shared/motion/bullets";
import { bulletBlow } from "../sim/boss/blows.ts";
import type { Charge } from "../sim/boss/charge.ts";
import { MISS, sweepWalls } from "../sim/combat/sweep.ts";
import type { Hero } from "../sim/entities.ts";
import type { World } from "../sim/world.ts";

const LOOK_AHEAD_SECONDS = 0.4;
const BULLET_MARGIN = 0.2;
const CHARGE_MARGIN = 1;
/** Eighths of a turn from the way that it wished to go, the least first. */
const SWERVES = [1, -1, 2, -2, 3, -3, 4].map((eighths) => (eighths * TAU) / 8);

/** The move nearest to `wish` that meets none of these bullets, or null where there is none. */
export function wayBetweenBullets(world: World, hero: Hero, volleys: Volley[], wish: Vec): Vec | null {
  const isSafe = (move: Vec): boolean => {
    const to = add(hero, scale(move, HERO.speed * LOOK_AHEAD_SECONDS));
    const passage = { from: hero, to, startTime: world.time, endTime: world.time + LOOK_AHEAD_SECONDS };
    return !bulletBlow(volleys, passage, BULLET_MARGIN);
  };
  if (isSafe(wish)) return wish;
  const swerves = SWERVES.map((turn) => fromAngle(angleOf(wish) + turn));
  return [...swerves, ZERO].find((move) => isSafe(move) && isOpen(world, hero, move)) ?? null;
}

export function isInPathOf(hero: Hero, { from, to }: Charge): boolean {
  return (
    distanceToSegment(hero, from, to) < BOSS_RADIUS + HERO.radius + CHARGE_MARGIN ||
    distance(hero, to) < SHOCKWAVE_RADIUS + CHARGE_MARGIN
  );
}

/** Straight off the charge's line: on the nearer side, unless a rock or the arena's edge is there. */
export function wayOutOf(world: World, hero: Hero, { from, direction }: Charge): Vec {
  const left = { x: direction.y, y: -direction.x };
  const nearer = dot(subtract(hero, from), left) > 0 ? left : scale(left, -1);
  return isOpen(world, hero, scale(nearer, (DASH.speed * DASH.seconds) / 2)) ? nearer : scale(nearer, -1);
}

function isOpen({ terrain }: World, hero: Hero, move: Vec): boolean {
  const to = add(hero, scale(move, 1 + HERO.radius));
  const inside = to.x > 0 && to.y > 0 && to.x < terrain.width && to.y < terrain.height;
  return inside && sweepWalls(hero, to, terrain.walls) === MISS;
}
