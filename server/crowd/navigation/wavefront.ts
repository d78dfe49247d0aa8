import type { Circle } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import { NONE } from "../agents.ts";
import { EAST, type NavGrid, NORTH, SOUTH, TIGHT, WEST } from "./nav-grid.ts";

/** The queue is a ring of buckets, in place of a heap. It spans more than the costliest cell. */
const BUCKETS = 1024;
const BUCKETS_PER_UNIT = 4;
/** Keeps the way a little off walls and corners. */
const TIGHT_COST = 0.25;

/**
 * Fast marching: works out each cell's cost to the goal, nearest cells first. Unlike Dijkstra's
 * search it lets the front cross a cell at any angle, so ways are straight at every heading.
 * It can stop after any cell and go on in the next tick.
 */
export class Wavefront {
  /** What crossing a cell costs on top of its length. */
  readonly extraCost: Uint8Array;
  costs: Float32Array;
  private readonly settled: Uint8Array;
  private readonly heads = new Int32Array(BUCKETS);
  private readonly next: Int32Array;
  private bucket = 0;
  private lastBucket = 0;
  private queued = 0;

  constructor(public navGrid: NavGrid) {
    const cells = navGrid.columns * navGrid.rows;
    this.extraCost = new Uint8Array(cells);
    this.costs = new Float32Array(cells);
    this.settled = new Uint8Array(cells);
    this.next = new Int32Array(cells);
  }

  get finished(): boolean {
    return this.queued === 0 || this.bucket > this.lastBucket;
  }

  begin(navGrid: NavGrid, range: number): void {
    this.navGrid = navGrid;
    this.costs.fill(Infinity);
    this.extraCost.fill(0);
    this.settled.fill(0);
    this.heads.fill(NONE);
    this.bucket = 0;
    this.lastBucket = Math.min(range * BUCKETS_PER_UNIT, 2 ** 29) | 0;
    this.queued = 0;
  }

  /** Makes a point part of the goal. */
  addSource(point: Vec): void {
    const cell = this.navGrid.nearestCell(point);
    if (this.costs[cell] === 0) return;
    this.costs[cell] = 0;
    this.enqueue(cell);
  }

  /** Raises to at least `cost` every cell whose centre is in `area`. */
  raiseCost(area: Circle, cost: number): void {
    const { columns, rows } = this.navGrid;
    const lastColumn = Math.min(Math.floor(area.x + area.radius - 0.5), columns - 1);
    const lastRow = Math.min(Math.floor(area.y + area.radius - 0.5), rows - 1);
    for (let row = Math.max(Math.ceil(area.y - area.radius - 0.5), 0); row <= lastRow; row++) {
      for (let column = Math.max(Math.ceil(area.x - area.radius - 0.5), 0); column <= lastColumn; column++) {
        if ((column + 0.5 - area.x) ** 2 + (row + 0.5 - area.y) ** 2 > area.radius ** 2) continue;
        this.extraCost[row * columns + column] = Math.max(this.extraCost[row * columns + column], cost);
      }
    }
  }

  /** Settles up to `budget` cells, and returns what is left of it. */
  advance(budget: number): number {
    const { heads, next, settled, navGrid } = this;
    while (budget > 0 && !this.finished) {
      const cell = heads[this.bucket % BUCKETS];
      if (cell === NONE) {
        this.bucket++;
        continue;
      }
      heads[this.bucket % BUCKETS] = next[cell];
      this.queued--;
      budget--;
      settled[cell] = 1;
      const links = navGrid.flagsOf(cell);
      if (links & EAST && !settled[cell + 1]) this.estimate(cell + 1);
      if (links & WEST && !settled[cell - 1]) this.estimate(cell - 1);
      if (links & SOUTH && !settled[cell + navGrid.columns]) this.estimate(cell + navGrid.columns);
      if (links & NORTH && !settled[cell - navGrid.columns]) this.estimate(cell - navGrid.columns);
    }
    return budget;
  }

  /** The eikonal update: the cost of a cell from its cheapest neighbour along each axis. */
  private estimate(cell: number): void {
    const { costs, navGrid } = this;
    const links = navGrid.flagsOf(cell);
    const alongX = Math.min(
      links & EAST ? costs[cell + 1] : Infinity,
      links & WEST ? costs[cell - 1] : Infinity,
    );
    const alongY = Math.min(
      links & SOUTH ? costs[cell + navGrid.columns] : Infinity,
      links & NORTH ? costs[cell - navGrid.columns] : Infinity,
    );
    const step = 1 + this.extraCost[cell] + (links & TIGHT ? TIGHT_COST : 0);
    const difference = Math.abs(alongX - alongY);
    const cost =
      difference < step
        ? (alongX + alongY + Math.sqrt(2 * step * step - difference * difference)) / 2
        : Math.min(alongX, alongY) + step;
    const before = costs[cell];
    if (cost >= before) return;
    costs[cell] = cost;
    if (before === Infinity) this.enqueue(cell);
  }

  private enqueue(cell: number): void {
    const bucket = Math.max((this.costs[cell] * BUCKETS_PER_UNIT) | 0, this.bucket) % BUCKETS;
    this.next[cell] = this.heads[bucket];
    this.heads[bucket] = cell;
    this.queued++;
  }
}
