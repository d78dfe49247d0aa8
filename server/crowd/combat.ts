import { ATTACKING, IDLE, UNIT_KINDS } from "@nexusfall/shared/content/units";
import type { Circle } from "@nexusfall/shared/math/shapes";
import { hurt } from "../sim/combat/hurt.ts";
import type { World } from "../sim/world.ts";
import type { Battlefield } from "./battlefield.ts";
import { latestLandedThrow, woundArea } from "./blows.ts";
import {
  BOSS_TARGET,
  combatantOf,
  isInReach,
  locateTarget,
  NEXUS_TARGET,
  type Targeting,
} from "./targeting.ts";
import { TANGLED } from "./units.ts";

/** The share of an arrow's damage that the boss feels. */
const BOSS_DAMAGE_SHARE = 0.2;

/** Stops a unit whose target is in reach, lets it go when it is not, and deals the blows. It moves nobody. */
export class Combat {
  private readonly strikers: Int32Array;
  private strikerCount = 0;
  private readonly target: Circle = { x: 0.5, y: 0.5, radius: 0.5 };

  constructor(
    private readonly field: Battlefield,
    private readonly targeting: Targeting,
  ) {
    this.strikers = new Int32Array(field.units.capacity);
  }

  engage(world: World): void {
    const { units } = this.field;
    const { slots, alive, state, farFromTarget } = units;
    const { target } = this;
    this.strikerCount = 0;
    for (let id = 0; id < slots; id++) {
      if (!alive[id] || (farFromTarget[id] && state[id] !== ATTACKING)) continue;
      let found = locateTarget(world, units, id, target);
      if (!found) {
        this.targeting.replace(world, id);
        found = locateTarget(world, units, id, target);
      }
      if (found && isInReach(units, id, target) && this.isAble(id)) this.attack(world, id);
      else if (state[id] === ATTACKING) this.release(id);
    }
  }

  /** All who were ready strike, even if they fall in this pass: neither team strikes first. */
  strike(world: World): void {
    const { units } = this.field;
    const { target } = this;
    for (let index = 0; index < this.strikerCount; index++) {
      const id = this.strikers[index];
      const kind = UNIT_KINDS[units.kind[id]];
      const damage = kind.damage * world.might[units.team[id]];
      const combatant = combatantOf(world, units, id);
      if (combatant)
        hurt(combatant, units.targetSort[id] === BOSS_TARGET ? damage * BOSS_DAMAGE_SHARE : damage);
      else if (kind.splash === 0) units.wound(units.target[id], damage);
      if (kind.splash === 0) continue;
      locateTarget(world, units, id, target);
      target.radius = kind.splash;
      woundArea(this.field, target, 1 - units.team[id], damage);
    }
  }

  private release(id: number): void {
    this.field.units.state[id] = IDLE;
    this.field.units.turnsToSkip[id] = 0;
  }

  private isAble(id: number): boolean {
    const { units, solids } = this.field;
    // An attacker is rooted, so one that began inside another unit would stay there.
    if (units.tangled[id] === TANGLED && units.state[id] !== ATTACKING && !units.hold[id]) return false;
    if (units.yieldingUntil[id] > this.field.time || units.thrownUntil[id] > latestLandedThrow(this.field))
      return false;
    // Units and heroes were chosen for being in sight; a nexus may be behind a wall.
    if (units.state[id] === ATTACKING || units.targetSort[id] !== NEXUS_TARGET) return true;
    return solids.inSight(units.positionOf(id), this.target, 0);
  }

  private attack(world: World, id: number): void {
    const { units } = this.field;
    units.state[id] = ATTACKING;
    units.aimX[id] = 0;
    units.aimY[id] = 0;
    units.velocityX[id] = 0;
    units.velocityY[id] = 0;
    const dx = this.target.x - units.x[id];
    const dy = this.target.y - units.y[id];
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance > 0) {
      units.facingX[id] = dx / distance;
      units.facingY[id] = dy / distance;
    }
    const late = world.time - units.nextStrikeAt[id];
    if (late < 0) return;
    // The part of a tick by which a strike is late is made up, so that damage is the same at any tick rate.
    const struckAt = late < world.tickSeconds ? units.nextStrikeAt[id] : world.time;
    units.nextStrikeAt[id] = struckAt + UNIT_KINDS[units.kind[id]].strikeInterval;
    this.strikers[this.strikerCount++] = id;
  }
}
