import { circleAt } from "@nexusfall/shared/math/shapes";
import { normalize, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { blocksSweep } from "@nexusfall/shared/math/walls";
import type { Layout } from "../layout.ts";
import { pointGoal } from "./flow-field.ts";
import { FlowFieldCache } from "./flow-field-cache.ts";
import { NAV_SIGHT_RANGE, NavGrid } from "./nav-grid.ts";
import { Solids } from "./solids.ts";

/** Finds the way round the walls for a body that is not in a crowd. It shares nothing with one. */
export class PathFinder {
  private readonly navGrid: NavGrid;
  private readonly cache: FlowFieldCache;

  constructor(layout: Layout, radius: number, tickRate: number) {
    this.navGrid = new NavGrid(new Solids(layout, NAV_SIGHT_RANGE), radius);
    this.cache = new FlowFieldCache(this.navGrid.solids, tickRate);
  }

  /** Call once a tick. */
  advance(): void {
    this.cache.advance();
  }

  /** A new goal takes a few ticks to map. Until then, the way is the straight line. */
  directionTo(from: Vec, goal: Vec): Vec {
    const { navGrid, cache } = this;
    const direction = normalize(subtract(goal, from));
    if (!blocksSweep(navGrid.solids.all, from, goal, navGrid.radius)) return direction;
    const key = navGrid.cellAt(goal);
    const field =
      cache.use(key) ??
      cache.add(key, navGrid, pointGoal(navGrid.solids, circleAt(goal, navGrid.radius), Infinity));
    field.read(circleAt(from, navGrid.radius), direction);
    return direction;
  }
}
