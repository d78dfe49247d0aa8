import { HERO } from "@nexusfall/shared/content/hero";
import { isStanding, type Terrain, wallsAt } from "@nexusfall/shared/content/terrain";
import { clamp } from "@nexusfall/shared/math/scalar";
import type { Rect } from "@nexusfall/shared/math/shapes";
import { MISS } from "@nexusfall/shared/math/sweep";
import type { Vec } from "@nexusfall/shared/math/vec";
import { normalize, subtract } from "@nexusfall/shared/math/vec";
import { sweepWalls } from "@nexusfall/shared/math/walls";
import { PathFinder } from "../crowd/index.ts";
import { crowdLayout } from "../sim/armies/armies.ts";
import type { Front } from "../sim/modes/front.ts";

const LANDMARKS_A_LANE = 5;

/** The way round the walls, for all the bots of a match. */
export class Navigator {
  /** For each way that the gates can stand. */
  private readonly ways = new Map<string, { walls: readonly Rect[]; paths: PathFinder }>();
  private present!: { walls: readonly Rect[]; paths: PathFinder };

  constructor(
    private readonly terrain: Terrain,
    private readonly front: Front,
    private readonly tickRate: number,
  ) {
    this.advance(0);
  }

  /** Call once a tick. */
  advance(time: number): void {
    const { terrain, ways } = this;
    const key = terrain.timedWalls?.map((gate) => +isStanding(gate, time)).join("") ?? "";
    let way = ways.get(key);
    if (!way) {
      const layout = crowdLayout({ ...terrain, walls: wallsAt(terrain, time) });
      way = { walls: layout.walls, paths: new PathFinder(layout, HERO.radius, this.tickRate) };
      ways.set(key, way);
    }
    this.present = way;
    way.paths.advance();
  }

  /** Mapping the way to a new goal is costly, so a bot heads for a fixed landmark until its goal is in sight. */
  wayTo(from: Vec, goal: Vec): Vec {
    const { lanes, width } = this.terrain;
    const { walls, paths } = this.present;
    if (sweepWalls(from, goal, walls) === MISS) return normalize(subtract(goal, from));
    const stretch = width / LANDMARKS_A_LANE;
    const index = clamp(Math.floor(goal.x / stretch), 0, LANDMARKS_A_LANE - 1);
    return paths.directionTo(from, {
      x: (index + 0.5) * stretch,
      y: lanes[this.front.laneAt(goal.y)].y,
    });
  }
}
