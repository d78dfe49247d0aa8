import type { Circle } from "@nexusfall/shared/math/shapes";
import { distance, scratchVec, type Vec } from "@nexusfall/shared/math/vec";
import { EAST, type NavGrid, NORTH, SOUTH, TIGHT, WEST } from "./nav-grid.ts";
import type { Wavefront } from "./wavefront.ts";

/** What a field leads to. */
export interface FlowGoal {
  /** The field ends where the way costs more than this. */
  range: number;
  /** How often it is worked out afresh, time allowing. */
  refreshSeconds: number;
  /** Adds the goal's sources, and any extra costs. */
  prepare(wave: Wavefront): void;
}

/** To one point, round walls and obstacles alone. Only a change to the obstacles refreshes it. */
export function pointGoal({ solids, radius }: NavGrid, point: Vec, range: number): FlowGoal {
  const body = { x: point.x, y: point.y, radius };
  const [source, revision] = [solids.placeFor(body), solids.revision];
  return {
    range,
    refreshSeconds: Infinity,
    prepare: (wave) => wave.addSource(solids.revision === revision ? source : solids.placeFor(body)),
  };
}

/** `Unknown`: the field is not ready there, or the point is at the goal. `Cut off`: no way leads on. */
export type Reading = "found" | "unknown" | "cut off";

const LOOK_AHEAD = 0.8;
/** Steeper than anything but the cost of an agent on hold makes a field. */
const CLIFF = 40;
const STEEP = 8;
const drop = scratchVec();
const ahead = scratchVec();

/** Every cell's cost to one goal. Downhill is the way there. */
export class FlowField {
  costs: Float32Array | null = null;
  complete = false;
  /** In ticks. */
  solvedAt = 0;
  usedAt = 0;
  /** When it was last begun, in ticks. */
  begunAt = 0;
  /** The obstacles' revision that `costs` are sure to take in. */
  revision = 0;
  /** The cost from where the field was last read. */
  costRead = NaN;
  /** Whether that was beside a wall or standing allies, where the way may bend at any step. */
  nearObstacle = false;

  constructor(
    readonly navGrid: NavGrid,
    readonly goal: FlowGoal,
  ) {}

  /** Writes the way on from where a body stands into `direction`, if it is found. */
  read(body: Circle, direction: Vec): Reading {
    const { costs, navGrid } = this;
    if (!costs) return "unknown";
    let cell = navGrid.nearestCell(body);
    if (costs[cell] === Infinity) return this.complete ? "cut off" : "unknown";
    if (this.measureDrop(costs, cell) > CLIFF) cell = this.footOfCliff(costs, cell, body);
    if (!setDirection(direction, drop.x, drop.y)) return "unknown";
    this.costRead =
      costs[cell] - direction.x * (body.x - (body.x | 0) - 0.5) - direction.y * (body.y - (body.y | 0) - 0.5);
    if (navGrid.flagsOf(cell) & TIGHT && !this.isWalkable(body, direction)) {
      const step =
        Math.abs(drop.x) > Math.abs(drop.y) ? Math.sign(drop.x) : Math.sign(drop.y) * navGrid.columns;
      this.slideTowards(body, cell + step, direction);
      this.nearObstacle = true;
    }
    return "found";
  }

  /** Leaves in `drop` the fall to the lowest neighbour along each axis, and returns its rough size. */
  private measureDrop(costs: Float32Array, cell: number): number {
    const { columns } = this.navGrid;
    const links = this.navGrid.flagsOf(cell);
    const east = links & EAST ? costs[cell] - costs[cell + 1] : 0;
    const west = links & WEST ? costs[cell] - costs[cell - 1] : 0;
    const south = links & SOUTH ? costs[cell] - costs[cell + columns] : 0;
    const north = links & NORTH ? costs[cell] - costs[cell - columns] : 0;
    drop.x = east >= west ? Math.max(east, 0) : -Math.max(west, 0);
    drop.y = south >= north ? Math.max(south, 0) : -Math.max(north, 0);
    this.nearObstacle = Math.min(east, west, south, north) < -STEEP;
    // Across a ridge both axes fall, yet the cell between them is higher.
    if (
      drop.x !== 0 &&
      drop.y !== 0 &&
      costs[cell + Math.sign(drop.x) + Math.sign(drop.y) * columns] >= costs[cell]
    ) {
      if (Math.abs(drop.x) > Math.abs(drop.y)) drop.y = 0;
      else drop.x = 0;
    }
    return (Math.abs(drop.x) + Math.abs(drop.y)) | 0;
  }

  /** A cell under a wall of allies may fall away on the far side. The nearest level cell is on the body's own. */
  private footOfCliff(costs: Float32Array, cliff: number, body: Vec): number {
    const { navGrid } = this;
    let foot = cliff;
    let nearest = Infinity;
    for (let step = 0; step < 9; step++) {
      const centre = { x: (body.x | 0) + (step % 3) - 0.5, y: (body.y | 0) + Math.floor(step / 3) - 0.5 };
      const cell = navGrid.cellAt(centre);
      if (
        distance(body, centre) >= nearest ||
        costs[cell] === Infinity ||
        this.measureDrop(costs, cell) > CLIFF
      )
        continue;
      if (!navGrid.solids.inSight(body, centre, 0)) continue;
      foot = cell;
      nearest = distance(body, centre);
    }
    this.measureDrop(costs, foot);
    return foot;
  }

  /** Along the wall, the way that a body pressed towards the next cell would slide. */
  private slideTowards(body: Circle, next: number, direction: Vec): void {
    const anchor = this.navGrid.anchorOf(next);
    if (!anchor) return;
    const slid = { x: body.x, y: body.y, radius: body.radius };
    this.navGrid.solids.slide(slid, anchor);
    if (!setDirection(direction, slid.x - body.x, slid.y - body.y))
      setDirection(direction, anchor.x - body.x, anchor.y - body.y);
  }

  private isWalkable(body: Circle, direction: Vec): boolean {
    ahead.x = body.x + direction.x * LOOK_AHEAD;
    ahead.y = body.y + direction.y * LOOK_AHEAD;
    return this.navGrid.solids.canStep(body, ahead);
  }
}

/** Sets `direction` to the unit vector along (x, y), without allocating. False if that has no direction. */
export function setDirection(direction: Vec, x: number, y: number): boolean {
  const size = Math.sqrt(x * x + y * y);
  if (size < 1e-9) return false;
  direction.x = x / size;
  direction.y = y / size;
  return true;
}
