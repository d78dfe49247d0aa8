import { BANNER } from "@nexusfall/shared/content/hero";
import { enemyOf, TEAMS, type Team } from "@nexusfall/shared/content/teams";
import type { Terrain } from "@nexusfall/shared/content/terrain";
import type { Vec } from "@nexusfall/shared/math/vec";

import type { World } from "../../sim/world.ts";
import type { Battlefield } from "../battlefield.ts";
import { MAX_RADIUS, SMALL_RADIUS } from "../units.ts";
import { Atlas } from "./atlas.ts";
import type { FlowField } from "./flow-field.ts";
import { Ground } from "./ground.ts";
import { Lane } from "./lanes.ts";
import { Places } from "./places.ts";
import { chargeForAllies } from "./tolls.ts";
import type { Wavefront } from "./wavefront.ts";

/** A field's key is made of its sort of goal, its team, its size of body, and a lane or a cell. */
const NEXUS = 0;
const ENEMY = 1;
const LANE = 2;
const POINT = 3;

function keyOf(sort: number, team: number, large: boolean, index: number): number {
  return index * 16 + sort * 4 + team * 2 + (large ? 1 : 0);
}

/** Which flow field leads where. Each is made when it is first asked for. */
export class Routes {
  readonly atlas: Atlas;
  /** By nexus. */
  readonly places: Places[];
  /** By team, then lane. */
  readonly lanes: Lane[][];
  private readonly small: Ground;
  private readonly large: Ground;
  private hasNarrows: boolean | null = null;

  constructor(
    private readonly field: Battlefield,
    terrain: Terrain,
    /** Whether the ways lead round standing allies as well as walls. */
    private readonly avoidsAllies: boolean,
  ) {
    this.atlas = new Atlas(field.tickRate);
    this.small = new Ground(field.solids, SMALL_RADIUS);
    this.large = new Ground(field.solids, MAX_RADIUS);
    this.places = terrain.nexuses.map((nexus) => new Places(nexus, field));
    this.lanes = TEAMS.map((team) => {
      const enemyNexus = terrain.nexuses.find((nexus) => nexus.team !== team);
      return enemyNexus ? terrain.lanes.map((area) => new Lane(area, enemyNexus)) : [];
    });
  }

  /** To the free places round the enemy's nexuses. */
  toNexus(world: World, team: Team, radius: number): FlowField {
    const key = keyOf(NEXUS, team, this.isLarge(radius), 0);
    return (
      this.atlas.use(key) ?? this.add(key, team, Infinity, 0.4, (wave) => this.sowNexuses(wave, world, team))
    );
  }

  /** To whichever enemy is quickest to get at, from nearby. */
  toEnemy(world: World, team: Team, radius: number): FlowField {
    const key = keyOf(ENEMY, team, this.isLarge(radius), 0);
    return this.atlas.use(key) ?? this.add(key, team, 40, 0.3, (wave) => this.sowEnemies(wave, world, team));
  }

  downLane(lane: number, team: Team, radius: number): FlowField {
    const key = keyOf(LANE, team, this.isLarge(radius), lane);
    return (
      this.atlas.use(key) ?? this.add(key, team, Infinity, 1, (wave) => this.lanes[team][lane].prepare(wave))
    );
  }

  toBanner(banner: Vec, radius: number): FlowField {
    return this.toPoint(banner, radius, 0, 4 * BANNER.radius);
  }

  /** Round walls alone, from anywhere. */
  toLandmark(point: Vec, radius: number): FlowField {
    return this.toPoint(point, radius, 1, Infinity);
  }

  /** The soldiers' field to the nexus, if any of them has needed it. */
  peek(team: Team): FlowField | undefined {
    return this.atlas.peek(keyOf(NEXUS, team, false, 0));
  }

  private toPoint(point: Vec, radius: number, variety: number, range: number): FlowField {
    const key = keyOf(POINT, variety, this.isLarge(radius), this.small.cellAt(point));
    const known = this.atlas.use(key);
    if (known) return known;
    const ground = this.groundOf(key);
    const goal = this.field.solids.placeFor({ x: point.x, y: point.y, radius: ground.radius });
    return this.atlas.add(key, ground, {
      range,
      refreshSeconds: Infinity,
      prepare: (wave) => wave.sow(goal),
    });
  }

  private add(
    key: number,
    team: Team,
    range: number,
    refreshSeconds: number,
    sow: (wave: Wavefront) => void,
  ): FlowField {
    return this.atlas.add(key, this.groundOf(key), {
      range,
      refreshSeconds,
      prepare: (wave) => {
        sow(wave);
        if (this.avoidsAllies) chargeForAllies(wave, this.field, team);
      },
    });
  }

  /** Large bodies need fields of their own only where there may be a gap that they cannot pass. */
  private isLarge(radius: number): boolean {
    if (radius <= SMALL_RADIUS) return false;
    this.hasNarrows ??= this.field.solids.hasGapUnder(2 * MAX_RADIUS);
    return this.hasNarrows || this.field.units.holding > 0;
  }

  private groundOf(key: number): Ground {
    return key % 2 === 1 ? this.large : this.small;
  }

  private sowNexuses(wave: Wavefront, world: World, team: Team): void {
    for (const [index, places] of this.places.entries()) {
      if (places.nexus.team === team || world.nexuses[index].health <= 0) continue;
      for (const place of places.all) if (place.free || !places.anyFree) wave.sow(place);
    }
  }

  private sowEnemies(wave: Wavefront, world: World, team: Team): void {
    const grid = this.field.grids[enemyOf(team)];
    const point = { x: 0.5, y: 0.5 };
    for (let index = 0; index < grid.count; index++) {
      point.x = grid.x[index];
      point.y = grid.y[index];
      wave.sow(point);
    }
    for (const hero of world.heroes) if (hero.team !== team && hero.health > 0) wave.sow(hero);
  }
}
