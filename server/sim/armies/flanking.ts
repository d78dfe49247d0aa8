import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import { scratchCircle } from "@nexusfall/shared/math/shapes";
import {
  add,
  distance,
  lerpVec,
  normalize,
  rotate,
  scale,
  subtract,
  type Vec,
} from "@nexusfall/shared/math/vec";
import { NONE } from "../../crowd/index.ts";
import type { Hero } from "../entities.ts";
import type { WorldParts } from "../state.ts";
import { isInReach, locateTarget, type Targets } from "./targets.ts";
import { HERO_TARGET } from "./units.ts";

/** How far off a rider notices its prey. Half of it must be within the crowd's range of sight. */
export const HUNT_RANGE = 12;
/** It looks this far along a way, and wants this much room to each side: more for a way round than for the last dash. */
const LOOK_AHEAD = 5;
const BERTH = { direct: 0.8, round: 1.6 };
/** The turns from the straight way that it tries, in radians. */
const TURNS = [0.45, 0.9, 1.35];

/** Sends riders after heroes and those who shoot, and round whoever guards them. */
export class Flanking {
  private readonly area = scratchCircle();
  private readonly prey = scratchCircle();
  /** The enemies near the rider that it would rather not meet. */
  private readonly guards: number[] = [];

  constructor(private readonly world: Targets & WorldParts<"crowd">) {}

  /** For a rider that has chosen the nearest enemy. It keeps that one if they are at blows, or if there is no way round. */
  hunt(id: number, enemyHeroes: readonly Hero[]): void {
    const { world, prey } = this;
    const { units } = world;
    units.isFlanking[id] = 0;
    if (units.leader[id] !== NONE || units.hold[id]) return;
    if (locateTarget(world, id, prey) && isInReach(units, id, prey)) return;
    const from = units.positionOf(id);
    const shooter = this.survey(id, from);
    const hero = nearestHero(enemyHeroes, from);
    if (hero && this.findWay(id, from, hero)) {
      units.targetType[id] = HERO_TARGET;
      units.target[id] = hero.id;
    } else if (shooter !== NONE && this.findWay(id, from, units.positionOf(shooter)))
      units.aimAt(id, shooter);
  }

  /** Lists the guards, and gives the nearest shooter or `NONE`. */
  private survey(id: number, from: Vec): number {
    const { units, crowd } = this.world;
    const { area, guards } = this;
    const enemies = crowd.gridOf(1 - units.team[id]);
    area.x = from.x;
    area.y = from.y;
    area.radius = HUNT_RANGE;
    guards.length = 0;
    let nearest = NONE;
    let least = Infinity;
    for (let index = enemies.gather(area) - 1; index >= 0; index--) {
      const enemy = enemies.found[index];
      if (!units.alive[enemy]) continue;
      const squared = (units.x[enemy] - from.x) ** 2 + (units.y[enemy] - from.y) ** 2;
      if (!UNIT_KINDS[units.kind[enemy]].ranged) {
        if (squared < (LOOK_AHEAD + BERTH.round) ** 2) guards.push(enemy);
      } else if (squared < least) {
        nearest = enemy;
        least = squared;
      }
    }
    return nearest;
  }

  /** Whether it can ride at its prey, straight or by a post to one side. It keeps to its first side, or it would pace to and fro. */
  private findWay(id: number, from: Vec, prey: Vec): boolean {
    const { units, crowd } = this.world;
    const radius = units.radius[id];
    const middle = lerpVec(from, prey, 0.5);
    if (!crowd.inSight(from, middle, radius) || !crowd.inSight(prey, middle, radius)) return false;
    const straight = normalize(subtract(prey, from));
    const berth = units.flank[id] === 0 ? BERTH.round : BERTH.direct;
    if (this.isUnguarded(from, straight, Math.min(distance(from, prey), LOOK_AHEAD), berth)) return true;
    const side = units.flank[id] || this.openerSide(from, straight);
    for (const turn of TURNS) {
      const way = rotate(straight, side * turn);
      const post = add(from, scale(way, LOOK_AHEAD));
      if (!this.isUnguarded(from, way, LOOK_AHEAD, BERTH.round) || !crowd.inSight(from, post, radius))
        continue;
      units.flank[id] = side;
      units.isFlanking[id] = 1;
      units.postX[id] = post.x;
      units.postY[id] = post.y;
      return true;
    }
    return false;
  }

  /** The side of a way that has fewer guards. */
  private openerSide(from: Vec, way: Vec): number {
    const { x, y } = this.world.units;
    let clockwise = 0;
    for (const guard of this.guards)
      clockwise += Math.sign((y[guard] - from.y) * way.x - (x[guard] - from.x) * way.y);
    return clockwise > 0 ? -1 : 1;
  }

  private isUnguarded(from: Vec, way: Vec, length: number, berth: number): boolean {
    const { x, y } = this.world.units;
    for (const guard of this.guards) {
      const dx = x[guard] - from.x;
      const dy = y[guard] - from.y;
      const along = dx * way.x + dy * way.y;
      if (along > 0 && along < length && Math.abs(dy * way.x - dx * way.y) < berth) return false;
    }
    return true;
  }
}

function nearestHero(heroes: readonly Hero[], from: Vec): Hero | null {
  let nearest: Hero | null = null;
  let least = HUNT_RANGE;
  for (const hero of heroes) {
    const apart = distance(hero, from);
    if (hero.health <= 0 || apart >= least) continue;
    nearest = hero;
    least = apart;
  }
  return nearest;
}
