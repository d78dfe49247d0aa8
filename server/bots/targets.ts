import { enemyOf } from "@nexusfall/shared/content/teams";
import { wallsAt } from "@nexusfall/shared/content/terrain";
import type { Circle } from "@nexusfall/shared/math/shapes";
import { MISS } from "@nexusfall/shared/math/sweep";
import { add, distance, scale, type Vec, ZERO } from "@nexusfall/shared/math/vec";
import { sweepWalls } from "@nexusfall/shared/math/walls";
import { nearestUnit, sweepUnits } from "../sim/armies/queries.ts";
import { bodyAsSeen } from "../sim/bosses/wounds.ts";
import type { Hero } from "../sim/entities.ts";
import type { BotGoal, BotView } from "./view.ts";

export interface Target extends Vec {
  velocity?: Vec;
  radius?: number;
}

/** An enemy unit this near is dealt with before anything else. */
const POINT_BLANK = 3.5;
/** How far it looks for enemy units. */
const SIGHT = 14;
/** A weapon that reaches no further than this is for close quarters. */
const MELEE_RANGE = 7;

export function isMelee(hero: Hero): boolean {
  return hero.abilities.weapon.range <= MELEE_RANGE;
}

export function nearestEnemyUnit(world: BotView, hero: Hero): Vec | null {
  return nearestUnit(world, hero, SIGHT, enemyOf(hero.team));
}

/** The weakest first. */
export function rivalsOf({ heroes }: BotView, hero: Hero): Hero[] {
  return heroes
    .filter(({ team, health }) => team !== hero.team && health > 0)
    .sort((a, b) => a.health - b.health);
}

/** The disc of the boss to go for: a weak one in range, or else the nearest. The head is the boss itself, for aim to follow. */
export function nearestOfBoss({ boss }: BotView, hero: Hero): (Circle & Target) | null {
  if (!boss) return null;
  const body = bodyAsSeen(boss, 0).toSorted((a, b) => distance(a, hero) - distance(b, hero));
  const disc = body.find((part) => part.weak && isInRange(hero, part)) ?? body.at(0) ?? null;
  return disc && distance(disc, boss) === 0 ? boss : disc;
}

/** The first in range with no rock in the way. A hunter prefers the boss, and a defender the units. */
export function chooseTarget(world: BotView, hero: Hero, goal: BotGoal, unit: Vec | null): Target | null {
  const boss = nearestOfBoss(world, hero);
  const nexuses = world.nexuses.filter(
    ({ team, health, shielded }) => team !== hero.team && health > 0 && !shielded,
  );
  const unitFirst = unit && !isMelee(hero) && (goal.kind === "defend" || distance(hero, unit) < POINT_BLANK);
  const candidates = [
    ...(goal.kind === "rush" ? nexuses : []),
    unitFirst ? unit : null,
    goal.kind === "hunt" || world.boss?.targetId === hero.id || isMelee(hero) ? boss : null,
    ...[...rivalsOf(world, hero), ...nexuses].filter((foe) => hasClearShot(world, hero, foe)),
    unit,
    boss,
  ];
  return candidates.find((target) => target && canHit(world, hero, target)) ?? null;
}

/** In range, with no units to take the shot for it. */
function hasClearShot(world: BotView, hero: Hero, foe: Target): boolean {
  const { radius, pierce } = hero.abilities.weapon;
  return (
    isInRange(hero, foe) && (pierce > 0 || sweepUnits(world, hero, foe, radius, enemyOf(hero.team)) === MISS)
  );
}

function canHit(world: BotView, hero: Hero, target: Target): boolean {
  return isInRange(hero, target) && sweepWalls(hero, target, wallsAt(world.terrain, world.time)) === MISS;
}

function isInRange(hero: Hero, target: Target): boolean {
  const { range, radius } = hero.abilities.weapon;
  return distance(hero, target) <= range + radius + (target.radius ?? 0);
}

/** Where to aim, allowing for a share of how far a target moves while the shot flies. */
export function aimAt(hero: Hero, target: Target, lead: number): Vec {
  const flightSeconds = distance(hero, target) / hero.abilities.weapon.speed;
  return add(target, scale(target.velocity ?? ZERO, flightSeconds * lead));
}
