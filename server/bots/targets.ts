import { SHOT } from "@nexusfall/shared/content/hero";
import { enemyOf } from "@nexusfall/shared/content/teams";
import { add, angleOf, distance, scale, subtract, type Vec, ZERO } from "@nexusfall/shared/math/vec";
import { MISS, sweepWalls } from "../sim/combat/sweep.ts";
import type { Hero } from "../sim/entities.ts";
import type { World } from "../sim/world.ts";
import type { Errand } from "./errands.ts";

export interface Target extends Vec {
  velocity?: Vec;
}

/** An enemy unit this near is dealt with before anything else. */
const POINT_BLANK = 3.5;

export function nearestEnemyUnit(world: World, hero: Hero): Vec | null {
  const id = world.crowd.nearest(hero, SHOT.range, enemyOf(hero.team));
  return id < 0 ? null : { x: world.crowd.units.x[id], y: world.crowd.units.y[id] };
}

/** The first in range with no rock in the way. A hunter prefers the boss, and a defender the units. */
export function chooseTarget(world: World, hero: Hero, errand: Errand, unit: Vec | null): Target | null {
  const rivals = world.heroes
    .filter(({ team, health }) => team !== hero.team && health > 0)
    .sort((a, b) => a.health - b.health);
  const nexuses = world.nexuses.filter(
    ({ team, health, shielded }) => team !== hero.team && health > 0 && !shielded,
  );
  const unitFirst = unit && (errand.kind === "defend" || distance(hero, unit) < POINT_BLANK);
  const wishes = [
    unitFirst ? unit : null,
    errand.kind === "hunt" || world.boss?.targetId === hero.id ? world.boss : null,
    ...[...rivals, ...nexuses].filter((foe) => isExposed(world, hero, foe)),
    unit,
    world.boss,
  ];
  return wishes.find((target) => target && canHit(world, hero, target)) ?? null;
}

/** In range, with no units to take the shot for it. */
function isExposed(world: World, hero: Hero, foe: Vec): boolean {
  if (distance(hero, foe) > SHOT.range) return false;
  return world.crowd.firstHit(hero, foe, SHOT.radius, enemyOf(hero.team)) < 0;
}

function canHit(world: World, hero: Hero, target: Vec): boolean {
  return distance(hero, target) <= SHOT.range && sweepWalls(hero, target, world.terrain.walls) === MISS;
}

/** The angle to a target, allowing for a share of how far it moves while the shot flies. */
export function aimAt(hero: Hero, target: Target, lead: number): number {
  const flightSeconds = distance(hero, target) / SHOT.speed;
  return angleOf(subtract(add(target, scale(target.velocity ?? ZERO, flightSeconds * lead)), hero));
}
