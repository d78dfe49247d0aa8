import type { Circle } from "@nexusfall/shared/math/shapes";
import { distance, scratchVec, type Vec } from "@nexusfall/shared/math/vec";
import type { Solid } from "@nexusfall/shared/math/walls";
import { NONE } from "../agents.ts";
import { EAST, type NavGrid, NORTH, SOUTH, TIGHT, WEST } from "./nav-grid.ts";
import type { Solids } from "./solids.ts";
import type { Wavefront } from "./wavefront.ts";

/** What a field leads to. */
export interface FlowGoal {
  /** The field ends where the way costs more than this. */
  range: number;
  /** It depends on where agents are, and so is worked out over and over. Else only obstacles change it. */
  isLive: boolean;
  /** Adds the goal's sources, and any extra costs. */
  prepare(wave: Wavefront): void;
}

/** To one point, round walls and obstacles alone. Only a change to the obstacles refreshes it. */
export function pointGoal(solids: Solids, body: Circle, range: number): FlowGoal {
  const [source, revision] = [solids.placeFor(body), solids.revision];
  return {
    range,
    isLive: false,
    prepare: (wave) => wave.addSource(solids.revision === revision ? source : solids.placeFor(body)),
  };
}

/** `Pending`: the field has yet to reach there. `Cut off`: no way leads on, within its range. */
export type Reading = "found" | "at goal" | "pending" | "cut off";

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
  /** In ticks: when the world was as `costs` show it, and when it was last read. */
  shownAt = 0;
  usedAt = 0;
  /** The obstacles' revision that `costs` are sure to take in. */
  revision = 0;
  /** How many cells it took last time, and the most that it could have. */
  size = 0;
  area: number;
  /** The costliest cell that the present `costs` have been read at, and its cost. Until they are read, the last such cell. */
  farthestCell = NONE;
  farthestCost = 0;
  /** It ends a little past its farthest reader. */
  isCutShort = false;
  /** The cost from where the field was last read. */
  costRead = NaN;
  /** Whether that was beside a wall or standing allies, where the way may bend at any step. */
  nearObstacle = false;

  constructor(
    readonly navGrid: NavGrid,
    readonly goal: FlowGoal,
  ) {
    this.area = navGrid.columns * navGrid.rows;
  }

  /** Someone is waiting for it. */
  get isPending(): boolean {
    return !this.complete || (this.isCutShort && this.farthestCost === Infinity);
  }

  /** Writes the way on from where a body stands into `direction`, if it is found. */
  read(body: Circle, direction: Vec): Reading {
    const { costs, navGrid } = this;
    if (!costs) return "pending";
    let cell = navGrid.nearestCell(body);
    if (costs[cell] > this.farthestCost) {
      this.farthestCost = costs[cell];
      this.farthestCell = cell;
    }
    if (costs[cell] === Infinity) return this.isPending ? "pending" : "cut off";
    if (this.measureDrop(costs, cell) > CLIFF) cell = this.footOfCliff(costs, cell, body);
    if (!setDirection(direction, drop.x, drop.y)) return "at goal";
    this.costRead =
      costs[cell] - direction.x * (body.x - (body.x | 0) - 0.5) - direction.y * (body.y - (body.y | 0) - 0.5);
    if (navGrid.flagsOf(cell) & TIGHT && !this.isWalkable(body, cell, direction)) {
      this.followWall(costs, body, cell, direction);
      this.nearObstacle = true;
    }
    return "found";
  }

  /** As `read`, but it does not count as a reader, so that looking on does not alter a battle. */
  peek(body: Circle, direction: Vec): void {
    const { farthestCell, farthestCost } = this;
    this.read(body, direction);
    Object.assign(this, { farthestCell, farthestCost });
  }

  /** The neighbour that the way leads on to, or at the goal the cell itself. */
  cellAfter(costs: Float32Array, cell: number): number {
    this.measureDrop(costs, cell);
    return this.downhillOf(cell);
  }

  /** Whether it leads anywhere near a solid. If not, it is the same with or without it. */
  comesNear(solid: Solid): boolean {
    return this.navGrid.cellsAround(solid).some((cell) => this.costs?.[cell] !== Infinity);
  }

  /** Leaves in `drop` the fall to the lowest neighbour along each axis, and returns its rough size. */
  private measureDrop(costs: Float32Array, cell: number): number {
    const { columns } = this.navGrid;
    const links = this.navGrid.flagsOf(cell);
    const own = costs[cell];
    const east = own - costs[cell + (links & EAST)];
    const west = own - costs[cell - +((links & WEST) > 0)];
    const south = own - costs[cell + columns * +((links & SOUTH) > 0)];
    const north = own - costs[cell - columns * +((links & NORTH) > 0)];
    const stepX = 2 * +(east >= west) - 1;
    const stepY = 2 * +(south >= north) - 1;
    drop.x = stepX * Math.max(east, west, 0);
    drop.y = stepY * Math.max(south, north, 0);
    this.nearObstacle = Math.min(east, west, south, north) < -STEEP;
    // Across a ridge both axes fall, yet the cell between them is higher.
    if (drop.x * drop.y !== 0 && costs[cell + stepX + stepY * columns] >= own) {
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

  /** Heads for the farthest anchor that the body can slide to: that of the cell after next, the next, or its own. */
  private followWall(costs: Float32Array, body: Circle, cell: number, direction: Vec): void {
    const { navGrid } = this;
    const next = this.downhillOf(cell);
    this.measureDrop(costs, next);
    const [own, nextAnchor, after] = [cell, next, this.downhillOf(next)].map((each) =>
      navGrid.anchorOf(each),
    );
    if (!nextAnchor) return;
    let anchor = nextAnchor;
    if (after && navGrid.canSlide(body, after)) anchor = after;
    else if (own && !navGrid.canSlide(body, nextAnchor) && navGrid.canSlide(own, nextAnchor)) anchor = own;
    const end = navGrid.strideTowards(body, anchor);
    if (!setDirection(direction, end.x - body.x, end.y - body.y))
      setDirection(direction, anchor.x - body.x, anchor.y - body.y);
  }

  /** The neighbour that `drop` falls most towards. */
  private downhillOf(cell: number): number {
    return (
      cell +
      (Math.abs(drop.x) > Math.abs(drop.y) ? Math.sign(drop.x) : Math.sign(drop.y) * this.navGrid.columns)
    );
  }

  /** At the tip of a thin wall, downhill can be open and yet lead along the wrong side. */
  private isWalkable(body: Circle, cell: number, direction: Vec): boolean {
    const { solids } = this.navGrid;
    ahead.x = body.x + direction.x * LOOK_AHEAD;
    ahead.y = body.y + direction.y * LOOK_AHEAD;
    if (!solids.canStep(body, ahead)) return false;
    const next = this.navGrid.anchorOf(this.downhillOf(cell));
    return !next || solids.inSight(ahead, next, 0);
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
