import { HERO } from "@nexusfall/shared/content/hero";
import type { Terrain } from "@nexusfall/shared/content/terrain";
import { clamp } from "@nexusfall/shared/math/scalar";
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
  private readonly paths: PathFinder;

  constructor(
    private readonly terrain: Terrain,
    private readonly front: Front,
    tickRate: number,
  ) {
    this.paths = new PathFinder(crowdLayout(terrain), HERO.radius, tickRate);
  }

  /** Call once a tick. */
  advance(): void {
    this.paths.advance();
  }

  /** Mapping the way to a new goal is costly, so a bot heads for a fixed landmark until its goal is in sight. */
  wayTo(from: Vec, goal: Vec): Vec {
    const { walls, lanes, width } = this.terrain;
    if (sweepWalls(from, goal, walls) === MISS) return normalize(subtract(goal, from));
    const stretch = width / LANDMARKS_A_LANE;
    const index = clamp(Math.floor(goal.x / stretch), 0, LANDMARKS_A_LANE - 1);
    return this.paths.directionTo(from, {
      x: (index + 0.5) * stretch,
      y: lanes[this.front.laneAt(goal.y)].y,
    });
  }
}
