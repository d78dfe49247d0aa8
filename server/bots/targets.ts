import { enemyOf } from "@nexusfall/shared/content/teams";
import { MISS } from "@nexusfall/shared/math/sweep";
import { add, angleOf, distance, scale, subtract, type Vec, ZERO } from "@nexusfall/shared/math/vec";
import { sweepWalls } from "@nexusfall/shared/math/walls";
import { nearestUnit, sweepUnits } from "../sim/armies/queries.ts";
import type { Hero } from "../sim/entities.ts";
import type { BotGoal } from "./goals.ts";
import type { BotView } from "./view.ts";

export interface Target extends Vec {
  velocity?: Vec;
}

/** An enemy unit this near is dealt with before anything else. */
const POINT_BLANK = 3.5;

export function nearestEnemyUnit(world: BotView, hero: Hero): Vec | null {
  return nearestUnit(world, hero, hero.abilities.weapon.range, enemyOf(hero.team));
}

/** The first in range with no rock in the way. A hunter prefers the boss, and a defender the units. */
export function chooseTarget(world: BotView, hero: Hero, goal: BotGoal, unit: Vec | null): Target | null {
  const rivals = world.heroes
    .filter(({ team, health }) => team !== hero.team && health > 0)
    .sort((a, b) => a.health - b.health);
  const nexuses = world.nexuses.filter(
    ({ team, health, shielded }) => team !== hero.team && health > 0 && !shielded,
  );
  const unitFirst = unit && (goal.kind === "defend" || distance(hero, unit) < POINT_BLANK);
  const candidates = [
    unitFirst ? unit : null,
    goal.kind === "hunt" || world.boss?.targetId === hero.id ? world.boss : null,
    ...[...rivals, ...nexuses].filter((foe) => hasClearShot(world, hero, foe)),
    unit,
    world.boss,
  ];
  return candidates.find((target) => target && canHit(world, hero, target)) ?? null;
}

/** In range, with no units to take the shot for it. */
function hasClearShot(world: BotView, hero: Hero, foe: Vec): boolean {
  if (distance(hero, foe) > hero.abilities.weapon.range) return false;
  return sweepUnits(world, hero, foe, hero.abilities.weapon.radius, enemyOf(hero.team)) === MISS;
}

function canHit(world: BotView, hero: Hero, target: Vec): boolean {
  return (
    distance(hero, target) <= hero.abilities.weapon.range &&
    sweepWalls(hero, target, world.terrain.walls) === MISS
  );
}

/** The angle to a target, allowing for a share of how far it moves while the shot flies. */
export function aimAt(hero: Hero, target: Target, lead: number): number {
  const flightSeconds = distance(hero, target) / hero.abilities.weapon.speed;
  return angleOf(subtract(add(target, scale(target.velocity ?? ZERO, flightSeconds * lead)), hero));
}
