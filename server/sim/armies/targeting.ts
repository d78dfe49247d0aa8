import { isSolid } from "@nexusfall/shared/content/heroes/deployables";
import { enemyOf, TEAMS, type Team } from "@nexusfall/shared/content/teams";
import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import type { Circle } from "@nexusfall/shared/math/shapes";
import { scratchCircle } from "@nexusfall/shared/math/shapes";
import { distance } from "@nexusfall/shared/math/vec";
import { isBuried } from "@nexusfall/shared/motion/boss-body";
import { type Bounds, NONE, StaggeredSchedule } from "../../crowd/index.ts";
import type { Hero } from "../entities.ts";
import type { WorldParts } from "../state.ts";
import { Flanking, HUNT_RANGE } from "./flanking.ts";
import type { Targets } from "./targets.ts";
import { isInReach, locateTarget, SAFE_GAP } from "./targets.ts";
import {
  BOSS_TARGET,
  DEPLOYABLE_TARGET,
  HERO_TARGET,
  NEXUS_TARGET,
  NO_TARGET,
  UNDECIDED,
  UNIT_TARGET,
} from "./units.ts";

const RETARGET_SECONDS = 0.2;
const NOTICE_RANGES = UNIT_KINDS.map(({ sight, flanks }) => (flanks ? HUNT_RANGE : sight));

/** Every 0.2 s a unit chooses afresh: the nearest enemy that it can get at, else the nearest enemy nexus. */
export class Targeting {
  private readonly schedule: StaggeredSchedule;
  private readonly flanking: Flanking;
  /** Where the choosing unit stands, and how far off its best target so far is. */
  private readonly view = scratchCircle();
  private readonly candidate = scratchCircle();
  /** By the team that they are enemies of. */
  private enemyHeroes: Hero[][] = [];

  constructor(private readonly world: Targets & WorldParts<"crowd">) {
    this.schedule = new StaggeredSchedule(RETARGET_SECONDS, world.tickRate);
    this.flanking = new Flanking(world);
  }

  step(): void {
    const { slots, alive, team, kind, x, y, farFromTarget } = this.world.units;
    this.enemyHeroes = TEAMS.map((team) => this.world.heroes.filter((hero) => hero.team !== team));
    const enemies = TEAMS.map((own) => this.boundsOfEnemies(own));
    for (let id = this.schedule.first(this.world.tick); id < slots; id += this.schedule.ticks) {
      if (!alive[id]) continue;
      const { left, top, right, bottom } = enemies[team[id]];
      const gap = Math.max(left - x[id], x[id] - right, top - y[id], y[id] - bottom);
      if (gap > NOTICE_RANGES[kind[id]] && farFromTarget[id]) this.chooseNexus(id);
      else this.choose(id);
    }
  }

  /** A box round all that a team's units could choose in place of a nexus. */
  private boundsOfEnemies(team: Team): Bounds {
    const { crowd, boss, deployables } = this.world;
    const box = { ...crowd.gridOf(enemyOf(team)).box };
    const others: Circle[] = [...this.enemyHeroes[team], ...deployables.filter(isSolid)];
    if (boss && boss.team !== team) others.push(boss);
    for (const { x, y, radius } of others) {
      box.left = Math.min(box.left, x - radius);
      box.top = Math.min(box.top, y - radius);
      box.right = Math.max(box.right, x + radius);
      box.bottom = Math.max(box.bottom, y + radius);
    }
    return box;
  }

  /** For a unit whose target has died, or that has never had one. */
  replace(id: number): void {
    if (this.world.units.targetType[id] !== NO_TARGET) this.choose(id);
  }

  private choose(id: number): void {
    const { units } = this.world;
    const { view, candidate } = this;
    const kind = UNIT_KINDS[units.kind[id]];
    view.x = units.x[id];
    view.y = units.y[id];
    view.radius = kind.sight;
    // Only an enemy nearer than the present one can take over, which keeps the search small in a fight.
    const keeps =
      units.targetType[id] === UNIT_TARGET &&
      locateTarget(this.world, id, candidate) &&
      this.consider(id, candidate);
    if (!keeps) units.targetType[id] = UNDECIDED;
    this.considerUnits(id);
    if (!kind.lobs) this.considerHeroes(id);
    if (kind.breaksWalls) this.considerWalls(id);
    if (kind.flanks) this.flanking.hunt(id, this.enemyHeroes[units.team[id]]);
    units.farFromTarget[id] = 0;
    if (units.targetType[id] === UNDECIDED) this.chooseNexus(id);
    if (kind.ranged && !kind.lobs) this.considerBoss(id);
  }

  private considerUnits(id: number): void {
    const { units } = this.world;
    const { view } = this;
    const enemies = this.world.crowd.gridOf(1 - units.team[id]);
    const { x, y } = units;
    const { found } = enemies;
    const count = enemies.gather(view);
    let nearest = NONE;
    let least = Infinity;
    for (let index = 0; index < count; index++) {
      const squared = (x[found[index]] - view.x) ** 2 + (y[found[index]] - view.y) ** 2;
      if (squared >= least) continue;
      nearest = found[index];
      least = squared;
    }
    // The nearest is nearly always in the open, which spares the rest a test against the walls.
    if (nearest === NONE || this.considerUnit(id, nearest)) return;
    for (let index = 0; index < count; index++) this.considerUnit(id, found[index]);
  }

  /** Whether the enemy is now the unit's target. */
  private considerUnit(id: number, enemy: number): boolean {
    const { units } = this.world;
    const { candidate } = this;
    if (units.targetType[id] === UNIT_TARGET && units.target[id] === enemy) return true;
    candidate.x = units.x[enemy];
    candidate.y = units.y[enemy];
    candidate.radius = units.radius[enemy];
    if (!units.alive[enemy] || !this.consider(id, candidate)) return false;
    units.aimAt(id, enemy);
    return true;
  }

  private considerHeroes(id: number): void {
    const { units } = this.world;
    const { view } = this;
    const heroes = this.enemyHeroes[units.team[id]];
    for (let index = 0; index < heroes.length; index++) {
      const hero = heroes[index];
      if ((hero.x - view.x) ** 2 + (hero.y - view.y) ** 2 > view.radius ** 2) continue;
      if (hero.health <= 0 || !this.consider(id, hero)) continue;
      units.targetType[id] = HERO_TARGET;
      units.target[id] = hero.id;
    }
  }

  /** No line of sight is asked for, since a pillar hides itself. */
  private considerWalls(id: number): void {
    const { units, deployables } = this.world;
    const { view } = this;
    for (const wall of deployables) {
      if (wall.team === units.team[id] || wall.health <= 0 || !isSolid(wall)) continue;
      const apart = distance(wall, view);
      if (apart > view.radius) continue;
      view.radius = apart;
      units.targetType[id] = DEPLOYABLE_TARGET;
      units.target[id] = wall.id;
    }
  }

  /** Narrows the view to an enemy, if it is the nearest so far and no wall keeps the unit from it. */
  private consider(id: number, enemy: Circle): boolean {
    const { view } = this;
    const apart = Math.sqrt((enemy.x - view.x) ** 2 + (enemy.y - view.y) ** 2);
    if (apart > view.radius || !this.canGetAt(id, enemy)) return false;
    view.radius = apart;
    return true;
  }

  /** A strike or an arrow needs only a line, and a stone not even that; to walk up to an enemy, the whole body must pass. */
  private canGetAt(id: number, enemy: Circle): boolean {
    const { units, crowd } = this.world;
    if (UNIT_KINDS[units.kind[id]].lobs) return true;
    return crowd.inSight(this.view, enemy, isInReach(units, id, enemy) ? 0 : units.radius[id]);
  }

  private chooseNexus(id: number): void {
    const { units } = this.world;
    const { nexuses } = this.world;
    const team = units.team[id];
    let nearest = NONE;
    let least = Infinity;
    for (let index = 0; index < nexuses.length; index++) {
      const nexus = nexuses[index];
      const squared = (nexus.x - units.x[id]) ** 2 + (nexus.y - units.y[id]) ** 2;
      if (nexus.team === team || nexus.health <= 0 || squared >= least) continue;
      least = squared;
      nearest = index;
    }
    units.targetType[id] = nearest === NONE ? NO_TARGET : NEXUS_TARGET;
    units.farFromTarget[id] = 0;
    if (nearest === NONE) return;
    units.target[id] = nearest;
    // Only a nexus can be trusted to stay where it is.
    units.farFromTarget[id] = +(least > (units.range[id] + nexuses[nearest].radius + SAFE_GAP) ** 2);
  }

  /** The boss is the heroes' job: it is shot at only for want of anything else in reach. */
  private considerBoss(id: number): void {
    const { units } = this.world;
    const { boss } = this.world;
    if (
      !boss ||
      boss.health <= 0 ||
      isBuried(boss) ||
      boss.team === units.team[id] ||
      !isInReach(units, id, boss)
    )
      return;
    if (locateTarget(this.world, id, this.candidate) && isInReach(units, id, this.candidate)) return;
    units.targetType[id] = BOSS_TARGET;
    units.farFromTarget[id] = 0;
  }
}
