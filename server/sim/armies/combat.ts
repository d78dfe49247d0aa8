import { enemyOf, type Team } from "@nexusfall/shared/content/teams";
import { ATTACKING, UNIT_KINDS } from "@nexusfall/shared/content/units";
import { scratchCircle } from "@nexusfall/shared/math/shapes";
import { hurt } from "../combat/hurt.ts";
import { shieldFaces } from "../combat/shield.ts";
import type { WorldParts } from "../state.ts";
import { hurtUnitsIn } from "./damage.ts";
import { throwStone } from "./stones.ts";
import type { Targeting } from "./targeting.ts";
import { combatantOf, isInReach, locateTarget, type Targets } from "./targets.ts";
import { BOSS_TARGET, HERO_TARGET, NEXUS_TARGET, UNIT_TARGET } from "./units.ts";

/** The share of an arrow's damage that the boss feels. */
const BOSS_DAMAGE_SHARE = 0.2;

/** Stops a unit whose target is in reach, lets it go when it is not, and deals the damage. It moves nobody. */
export class Combat {
  private readonly engaged: Int32Array;
  private readonly strikers: Int32Array;
  private strikerCount = 0;
  /** The crowd's, when lines of sight were last checked. */
  private obstacleRevision = 0;
  private readonly target = scratchCircle();

  constructor(
    private readonly world: Targets & WorldParts<"crowd" | "might" | "stones">,
    private readonly targeting: Targeting,
  ) {
    this.engaged = new Int32Array(world.units.capacity + 1);
    this.strikers = new Int32Array(world.units.capacity);
  }

  /** All who are ready strike, even if they fall in this tick: neither team strikes first. */
  step(): void {
    this.strikerCount = 0;
    this.engage();
    this.obstacleRevision = this.world.crowd.obstacleRevision;
    for (let index = 0; index < this.strikerCount; index++) this.strike(this.strikers[index]);
  }

  private engage(): void {
    const { world, target } = this;
    const { units, crowd, time } = world;
    const { state } = units;
    const count = this.listEngaged();
    for (let index = 0; index < count; index++) {
      const id = this.engaged[index];
      let found = locateTarget(world, id, target);
      if (!found) {
        this.targeting.replace(id);
        found = locateTarget(world, id, target);
      }
      if (found && isInReach(units, id, target) && crowd.canAnchor(id) && this.hasClearLine(id)) {
        crowd.anchor(id, target);
        if (time >= units.nextStrikeAt[id]) this.queueStrike(id);
      } else if (state[id] === ATTACKING) crowd.release(id);
    }
  }

  /**
   * Lists the units that may start, stop or strike in this tick, which is few of them. Flags are numbers here,
   * since a branch would be mispredicted. An attacker is left out until it strikes, and turns to a new target then.
   */
  private listEngaged(): number {
    const { units, time } = this.world;
    const { slots, alive, state, farFromTarget, targetType, target, targetGeneration, generation } = units;
    const { x, y, radius, range, nextStrikeAt } = units;
    const { engaged } = this;
    let nearCount = 0;
    for (let id = 0; id < slots; id++) {
      engaged[nearCount] = id;
      nearCount += alive[id] & (+!farFromTarget[id] | +(state[id] === ATTACKING));
    }
    let count = 0;
    for (let index = 0; index < nearCount; index++) {
      const id = engaged[index];
      const targetsUnit = +(targetType[id] === UNIT_TARGET);
      const enemy = target[id] * targetsUnit;
      const hasLivingUnit = targetsUnit & alive[enemy] & +(generation[enemy] === targetGeneration[id]);
      const reaches = +(
        (x[enemy] - x[id]) ** 2 + (y[enemy] - y[id]) ** 2 <=
        (range[id] + radius[enemy]) ** 2
      );
      const isAttacking = +(state[id] === ATTACKING);
      const startsOrStops = reaches ^ isAttacking;
      const strikes = isAttacking & +(time >= nextStrikeAt[id]);
      engaged[count] = id;
      count += (1 - hasLivingUnit) | startsOrStops | strikes;
    }
    return count;
  }

  /** Units and heroes were chosen for being in sight, but a nexus may be behind a wall. */
  private hasClearLine(id: number): boolean {
    const { units, crowd } = this.world;
    if (units.targetType[id] !== NEXUS_TARGET || UNIT_KINDS[units.kind[id]].lobs) return true;
    if (units.state[id] === ATTACKING && crowd.obstacleRevision === this.obstacleRevision) return true;
    return crowd.inSight(units.positionOf(id), this.target, 0);
  }

  private queueStrike(id: number): void {
    const { units, time, tickSeconds } = this.world;
    // The part of a tick by which a strike is late is made up, so that damage is the same at any tick rate.
    const struckAt = time - units.nextStrikeAt[id] < tickSeconds ? units.nextStrikeAt[id] : time;
    units.nextStrikeAt[id] = struckAt + UNIT_KINDS[units.kind[id]].strikeInterval;
    this.strikers[this.strikerCount++] = id;
  }

  /** By a target that is not a unit. */
  private shareFelt(id: number): number {
    const { units, heroes } = this.world;
    if (units.targetType[id] !== HERO_TARGET)
      return units.targetType[id] === BOSS_TARGET ? BOSS_DAMAGE_SHARE : 1;
    const hero = heroes[units.target[id]];
    return shieldFaces(hero, units.positionOf(id)) ? 0 : 1 - hero.stats.armour;
  }

  private strike(id: number): void {
    const { world, target } = this;
    const { units } = world;
    const kind = UNIT_KINDS[units.kind[id]];
    const damage = kind.damage * world.might[units.team[id]] * (1 + units.might[id]);
    if (kind.lobs) {
      throwStone(world, id, damage);
      return;
    }
    const combatant = combatantOf(world, id);
    if (combatant) hurt(combatant, damage * this.shareFelt(id));
    else if (kind.splash === 0) {
      const enemy = units.target[id];
      units.hurt(enemy, damage * (UNIT_KINDS[units.kind[enemy]].charges ? kind.braces : 1));
    }
    if (kind.splash === 0) return;
    locateTarget(world, id, target);
    target.radius = kind.splash;
    hurtUnitsIn(world, target, enemyOf(units.team[id] as Team), damage);
  }
}
