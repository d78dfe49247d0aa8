import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import type { Circle } from "@nexusfall/shared/math/shapes";
import { CHASE, type Goal, MARCH, NO_GOAL, NONE, type Orders, STATION } from "../../crowd/index.ts";
import type { Hero } from "../entities.ts";
import { locateTarget, SAFE_GAP, type Targets } from "./targets.ts";
import { BOSS_TARGET, DEPLOYABLE_TARGET, HERO_TARGET, NEXUS_TARGET, UNIT_TARGET } from "./units.ts";

/** How far from its post a marshal's unit goes to fight, beyond its reach. */
const LEASH = { following: 6, holding: 1.5 };

/** The game in the crowd's terms: a nexus is an objective, a banner a rally point and a hero a moving body. */
export class UnitOrders implements Orders {
  constructor(private readonly world: Targets) {}

  goalOf(id: number, target: Circle): Goal {
    const goal = this.ownGoalOf(id, target);
    const { leader, isFlanking, postX, postY, range } = this.world.units;
    if (leader[id] === NONE) return isFlanking[id] ? this.postOf(id, target) : goal;
    const leash = this.world.heroes[leader[id]].retinue.line ? LEASH.holding : LEASH.following;
    const squared = (target.x - postX[id]) ** 2 + (target.y - postY[id]) ** 2;
    if (goal !== NO_GOAL && squared < (leash + range[id] + target.radius) ** 2) return goal;
    return this.postOf(id, target);
  }

  private postOf(id: number, target: Circle): Goal {
    target.x = this.world.units.postX[id];
    target.y = this.world.units.postY[id];
    return STATION;
  }

  private ownGoalOf(id: number, target: Circle): Goal {
    const type = this.world.units.targetType[id];
    // Nobody walks after the boss.
    if (type === BOSS_TARGET || !locateTarget(this.world, id, target)) return NO_GOAL;
    return type === NEXUS_TARGET ? MARCH : CHASE;
  }

  objectiveOf(id: number): number {
    const { targetType, target } = this.world.units;
    return targetType[id] === NEXUS_TARGET ? target[id] : NONE;
  }

  /** Its marshal's beacon, or the nearest banner in range. It keeps a banner while a detour takes it out of range. */
  rallyPointOf(id: number): Circle | null {
    const { units, heroes } = this.world;
    if (units.leader[id] !== NONE) return heroes[units.leader[id]].retinue.beacon;
    const kept = units.banner[id];
    let nearest: Circle | null = null;
    let least = Infinity;
    units.banner[id] = NONE;
    for (let index = 0; index < heroes.length; index++) {
      const { banner, team } = heroes[index];
      if (!banner || team !== units.team[id]) continue;
      const squared = (banner.x - units.x[id]) ** 2 + (banner.y - units.y[id]) ** 2;
      if (squared >= least || squared > (index === kept ? 2 * banner.radius : banner.radius) ** 2) continue;
      nearest = banner;
      least = squared;
      units.banner[id] = index;
    }
    return nearest;
  }

  /** False if the nearest enemy unit was well away when it last looked. */
  mayTouchOpponent(id: number): boolean {
    const { targetType, target, kind, x, y, radius } = this.world.units;
    // Its target may not be the nearest.
    if (UNIT_KINDS[kind[id]].flanks) return true;
    if (targetType[id] !== UNIT_TARGET)
      return (
        targetType[id] === HERO_TARGET ||
        targetType[id] === BOSS_TARGET ||
        targetType[id] === DEPLOYABLE_TARGET
      );
    return (x[target[id]] - x[id]) ** 2 + (y[target[id]] - y[id]) ** 2 < (radius[id] + SAFE_GAP) ** 2;
  }

  isObjectiveOpen(index: number): boolean {
    return this.world.nexuses[index].health > 0;
  }

  movingBodies(): Hero[] {
    return this.world.heroes.filter(({ health }) => health > 0);
  }
}
