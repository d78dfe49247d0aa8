import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import type { Circle } from "@nexusfall/shared/math/shapes";
import type { Combatant } from "../sim/entities.ts";
import type { World } from "../sim/world.ts";
import type { Battlefield } from "./battlefield.ts";
import { Rota } from "./rota.ts";
import type { Units } from "./units.ts";

/** The sorts of target. A new unit's column reads `UNDECIDED`. */
const UNDECIDED = 0;
const NO_TARGET = 1;
export const UNIT_TARGET = 2;
export const HERO_TARGET = 3;
export const NEXUS_TARGET = 4;
export const BOSS_TARGET = 5;

const RETARGET_SECONDS = 0.2;
const WELL_AWAY = 1.6;

/** The hero, nexus or boss that a unit has for its target. */
export function combatantOf(world: World, units: Units, id: number): Combatant | null {
  const sort = units.targetSort[id];
  if (sort === NEXUS_TARGET) return world.nexuses[units.target[id]];
  if (sort === HERO_TARGET) return world.heroes[units.target[id]] ?? null;
  return sort === BOSS_TARGET ? world.boss : null;
}

/** Writes where a unit's target is into `place`. False if it has none, or that is dead. */
export function locateTarget(world: World, units: Units, id: number, place: Circle): boolean {
  if (units.targetSort[id] === UNIT_TARGET) {
    const target = units.target[id];
    place.x = units.x[target];
    place.y = units.y[target];
    place.radius = units.radius[target];
    return units.alive[target] === 1 && units.generation[target] === units.targetGeneration[id];
  }
  const combatant = combatantOf(world, units, id);
  if (!combatant) return false;
  place.x = combatant.x;
  place.y = combatant.y;
  place.radius = combatant.radius;
  return combatant.health > 0;
}

/** False if the nearest enemy unit was well away when it last looked. */
export function mayTouchEnemy(units: Units, id: number): boolean {
  const sort = units.targetSort[id];
  if (sort !== UNIT_TARGET) return sort === HERO_TARGET || sort === BOSS_TARGET;
  const target = units.target[id];
  return (
    (units.x[target] - units.x[id]) ** 2 + (units.y[target] - units.y[id]) ** 2 <
    (units.radius[id] + WELL_AWAY) ** 2
  );
}

export function isInReach(units: Units, id: number, target: Circle): boolean {
  const range = units.radius[id] + UNIT_KINDS[units.kind[id]].reach + target.radius;
  return (target.x - units.x[id]) ** 2 + (target.y - units.y[id]) ** 2 <= range * range;
}

/** Every 0.2 s a unit chooses afresh: the nearest enemy that it can get at, else the nearest enemy nexus. */
export class Targeting {
  private readonly rota: Rota;
  /** Where the choosing unit stands, and how far off its best target so far is. */
  private readonly view: Circle = { x: 0.5, y: 0.5, radius: 0.5 };
  private readonly candidate: Circle = { x: 0.5, y: 0.5, radius: 0.5 };

  constructor(private readonly field: Battlefield) {
    this.rota = new Rota(RETARGET_SECONDS, field.tickRate);
  }

  step(world: World): void {
    const { slots, alive } = this.field.units;
    for (let id = this.rota.first(world.tick); id < slots; id += this.rota.ticks) {
      if (alive[id]) this.choose(world, id);
    }
  }

  /** For a unit whose target has died, or that has never had one. */
  replace(world: World, id: number): void {
    if (this.field.units.targetSort[id] !== NO_TARGET) this.choose(world, id);
  }

  private choose(world: World, id: number): void {
    const { units } = this.field;
    const { view, candidate } = this;
    const kind = UNIT_KINDS[units.kind[id]];
    view.x = units.x[id];
    view.y = units.y[id];
    view.radius = kind.sight;
    // Only an enemy nearer than the present one can take over, which keeps the search small in a fight.
    const keeps =
      units.targetSort[id] === UNIT_TARGET &&
      locateTarget(world, units, id, candidate) &&
      this.consider(id, candidate);
    if (!keeps) units.targetSort[id] = UNDECIDED;
    this.considerUnits(id);
    this.considerHeroes(world, id);
    if (units.targetSort[id] === UNDECIDED) this.chooseNexus(world, id);
    if (kind.ranged) this.considerBoss(world, id);
    units.farFromTarget[id] = +this.isFarFromTarget(world, id);
  }

  /** Only a nexus can be trusted to stay where it is. */
  private isFarFromTarget(world: World, id: number): boolean {
    const { units } = this.field;
    if (units.targetSort[id] !== NEXUS_TARGET) return false;
    locateTarget(world, units, id, this.candidate);
    this.candidate.radius += WELL_AWAY;
    return !isInReach(units, id, this.candidate);
  }

  private considerUnits(id: number): void {
    const { units } = this.field;
    const { view, candidate } = this;
    const enemies = this.field.grids[1 - units.team[id]];
    for (let index = enemies.gather(view) - 1; index >= 0; index--) {
      const enemy = enemies.found[index];
      candidate.x = units.x[enemy];
      candidate.y = units.y[enemy];
      candidate.radius = units.radius[enemy];
      if (!units.alive[enemy] || !this.consider(id, candidate)) continue;
      units.targetSort[id] = UNIT_TARGET;
      units.target[id] = enemy;
      units.targetGeneration[id] = units.generation[enemy];
    }
  }

  private considerHeroes(world: World, id: number): void {
    const { units } = this.field;
    for (let index = 0; index < world.heroes.length; index++) {
      const hero = world.heroes[index];
      if (hero.team === units.team[id] || hero.health <= 0 || !this.consider(id, hero)) continue;
      units.targetSort[id] = HERO_TARGET;
      units.target[id] = index;
    }
  }

  /** Narrows the view to an enemy, if it is the nearest so far and no wall keeps the unit from it. */
  private consider(id: number, enemy: Circle): boolean {
    const { view } = this;
    const distance = Math.sqrt((enemy.x - view.x) ** 2 + (enemy.y - view.y) ** 2);
    if (distance > view.radius || !this.canGetAt(id, enemy)) return false;
    view.radius = distance;
    return true;
  }

  /** A blow or an arrow needs only a line; to walk up to an enemy, the whole body must pass. */
  private canGetAt(id: number, enemy: Circle): boolean {
    const { units, solids } = this.field;
    return solids.inSight(this.view, enemy, isInReach(units, id, enemy) ? 0 : units.radius[id]);
  }

  private chooseNexus(world: World, id: number): void {
    const { units } = this.field;
    units.targetSort[id] = NO_TARGET;
    let least = Infinity;
    for (let index = 0; index < world.nexuses.length; index++) {
      const nexus = world.nexuses[index];
      const squared = (nexus.x - units.x[id]) ** 2 + (nexus.y - units.y[id]) ** 2;
      if (nexus.team === units.team[id] || nexus.health <= 0 || squared >= least) continue;
      least = squared;
      units.targetSort[id] = NEXUS_TARGET;
      units.target[id] = index;
    }
  }

  /** The boss flies, and is the heroes' job: it is shot at only for want of anything else in reach. */
  private considerBoss(world: World, id: number): void {
    const { units } = this.field;
    const { boss } = world;
    if (!boss || boss.health <= 0 || boss.team === units.team[id] || !isInReach(units, id, boss)) return;
    if (locateTarget(world, units, id, this.candidate) && isInReach(units, id, this.candidate)) return;
    units.targetSort[id] = BOSS_TARGET;
  }
}
