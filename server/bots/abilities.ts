// When a bot uses each ability, and where.

import type { Ability, AbilityOf, EffectName } from "@nexusfall/shared/content/heroes/abilities";
import { MISSILES } from "@nexusfall/shared/content/heroes/missiles";
import { enemyOf } from "@nexusfall/shared/content/teams";
import { circleAt } from "@nexusfall/shared/math/shapes";
import {
  add,
  angleOf,
  distance,
  fromAngle,
  length,
  lerpVec,
  subtract,
  type Vec,
} from "@nexusfall/shared/math/vec";
import { isFoe } from "@nexusfall/shared/motion/shots";
import type { Hero, Nexus } from "../sim/entities.ts";
import type { Hit } from "../sim/hazards/hit-test.ts";
import { rivalsOf } from "./targets.ts";
import type { BotView } from "./view.ts";

/** What a bot saw at its last look. */
export interface Sight {
  /** The nearest enemy unit, unless it takes no notice of units. */
  unit: Vec | null;
  imminent: Hit | null;
}

/** The point to use it at, or null to keep it. */
type Use<Kind extends Ability> = (world: BotView, hero: Hero, ability: Kind, sight: Sight) => Vec | null;

/** A boss this slow can be hit by something that takes a second to land. */
const SITTING_SPEED = 3;
/** A line is worth holding while an enemy is this near it. */
const LINE_WATCH = 6.5;
/** The two armies are weighed up within this of a place. */
const ODDS_RADIUS = 10;

const USES: { [Name in EffectName]: Use<AbilityOf<Name>> } = {
  banner(world, hero, { range, radius }, { unit }) {
    const isCovered = world.heroes.some(
      ({ team, banner }) => team === hero.team && banner && distance(banner, unit ?? hero) < radius / 2,
    );
    if (isCovered) return null;
    if (
      unit &&
      distance(hero, unit) < range &&
      countNear(world, unit, radius, hero.team) >= world.squadSize / 2
    )
      return unit;
    return hero.health < hero.maxHealth / 2 ? hero : null;
  },
  summon: (_, hero, __, { unit }) => unit && hero,
  shield(world, hero, { zone }, { unit, imminent }) {
    if (imminent && isBlockable(imminent)) return imminent.centre;
    if (world.boss?.targetId === hero.id) return null;
    const [rival] = rivalsOf(world, hero).filter((rival) => distance(rival, hero) < 2 * zone);
    return (
      rival ?? (unit && countNear(world, hero, zone, enemyOf(hero.team)) >= world.squadSize / 2 ? unit : null)
    );
  },
  leap: (world, hero, { range, radius }, sight) =>
    hero.health > hero.maxHealth / 2 ? bestBlast(world, hero, range, radius, sight) : null,
  meteor: (world, hero, { range, radius }, sight) => bestBlast(world, hero, range, radius, sight),
  cavalry: (world, hero, _, sight) => bestBlast(world, hero, MISSILES.rider.range / 2, 5, sight),
  wall(world, hero, { range }, { unit }) {
    const place = unit && fullestSpot(world, hero, unit, range, 3, world.squadSize / 2);
    if (!place) return null;
    // It stops both armies, and so is for where the enemy is the stronger.
    const [ours, theirs] = [hero.team, enemyOf(hero.team)].map((team) =>
      countNear(world, place, ODDS_RADIUS, team),
    );
    return theirs >= ours ? place : null;
  },
  line(world, hero, { range }, { unit }) {
    const { line, members } = hero.retinue;
    if (line) return countNear(world, line, LINE_WATCH, enemyOf(hero.team)) === 0 ? hero : null;
    const isWorthIt = unit && distance(hero, unit) < range && members.length >= world.squadSize / 2;
    return isWorthIt ? lerpVec(hero, unit, 0.85) : null;
  },
};

export function isBlockable({ part }: Hit): boolean {
  return part.shape === "bullets" || part.isBody === true;
}

export function pointToUse(world: BotView, hero: Hero, ability: Ability, sight: Sight): Vec | null {
  return (USES[ability.effect] as Use<Ability>)(world, hero, ability, sight);
}

function bestBlast(world: BotView, hero: Hero, range: number, radius: number, { unit }: Sight): Vec | null {
  const { boss } = world;
  if (boss && distance(hero, boss) < range && length(boss.velocity) < SITTING_SPEED) return boss;
  const crowd = unit && fullestSpot(world, hero, unit, range, radius, world.squadSize);
  const isWorthIt = (foe: Hero | Nexus): boolean =>
    isFoe(hero.team, foe) && !foe.shielded && distance(hero, foe) < range;
  return crowd ?? world.nexuses.find(isWorthIt) ?? rivalsOf(world, hero).find(isWorthIt) ?? null;
}

/** Of a few places behind the nearest enemy, the one with most round it, if that is enough. */
function fullestSpot(
  world: BotView,
  hero: Hero,
  unit: Vec,
  range: number,
  radius: number,
  enough: number,
): Vec | null {
  const bearing = angleOf(subtract(unit, hero));
  let best: Vec | null = null;
  let most = enough - 1;
  for (const turn of [0, -0.4, 0.4]) {
    for (const beyond of [1, 3.5]) {
      const place = add(hero, fromAngle(bearing + turn, Math.min(range, distance(hero, unit) + beyond)));
      const count = countNear(world, place, radius, enemyOf(hero.team));
      if (count <= most) continue;
      best = place;
      most = count;
    }
  }
  return best;
}

function countNear({ crowd }: BotView, centre: Vec, radius: number, team: number): number {
  return crowd.agentsIn(circleAt(centre, radius), team).length;
}
