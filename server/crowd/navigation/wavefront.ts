import { clamp } from "@nexusfall/shared/math/scalar";
import type { Circle } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import { NONE } from "../agents.ts";
import type { Bounds } from "../grid.ts";
import type { CellBlock } from "./cells.ts";
import { EAST, type NavGrid, NORTH, SOUTH, TIGHT, WEST } from "./nav-grid.ts";

/** The queue is a ring of buckets, in place of a heap. It spans the costs of any two sources. */
const BUCKETS = 4096;
const BUCKETS_PER_UNIT = 4;
/** Keeps the way a little off walls and corners. */
const TIGHT_COST = 0.6;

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
  /** By link: from a cell to its neighbour. */
  private readonly offsets = new Int32Array(NORTH + 1);
  private bucket = 0;
  private lastBucket = 0;
  private queued = 0;
  /** How many cells it has settled since it began. */
  settledCount = 0;
  /** How many cells it is confined to. */
  area = 0;
  /** The box that it is confined to. */
  readonly block: CellBlock = { firstColumn: 0, endColumn: 0, firstRow: 0, endRow: 0 };

  constructor(public navGrid: NavGrid) {
    const cells = navGrid.columns * navGrid.rows;
    this.extraCost = new Uint8Array(cells);
    this.costs = new Float32Array(cells);
    this.settled = new Uint8Array(cells);
    this.next = new Int32Array(cells);
    Object.assign(this.offsets, {
      [EAST]: 1,
      [WEST]: -1,
      [SOUTH]: navGrid.columns,
      [NORTH]: -navGrid.columns,
    });
  }

  get finished(): boolean {
    return this.queued === 0 || this.bucket > this.lastBucket;
  }

  /** Whether it stopped at its range, with cells left that it could have reached. */
  get isCutShort(): boolean {
    return this.queued > 0;
  }

  begin(navGrid: NavGrid, range: number): void {
    this.navGrid = navGrid;
    this.costs.fill(Infinity);
    this.extraCost.fill(0);
    this.settled.fill(0);
    this.heads.fill(NONE);
    this.bucket = 0;
    this.lastBucket = 2 ** 29;
    this.queued = 0;
    this.settledCount = 0;
    this.area = this.costs.length;
    Object.assign(this.block, {
      firstColumn: 0,
      endColumn: navGrid.columns,
      firstRow: 0,
      endRow: navGrid.rows,
    });
    this.stopAt(range);
  }

  /** Leaves out the cells that cost more than this. */
  stopAt(cost: number): void {
    this.lastBucket = Math.min(cost * BUCKETS_PER_UNIT, this.lastBucket) | 0;
  }

  /** Leaves out the cells that lie outside a box, or outside an earlier one. Call it before adding sources. */
  confineTo({ left, top, right, bottom }: Bounds): void {
    const { block } = this;
    const { columns } = this.navGrid;
    block.firstColumn = clamp(Math.floor(left), block.firstColumn, block.endColumn);
    block.endColumn = clamp(Math.ceil(right), block.firstColumn, block.endColumn);
    block.firstRow = clamp(Math.floor(top), block.firstRow, block.endRow);
    block.endRow = clamp(Math.ceil(bottom), block.firstRow, block.endRow);
    this.settled.fill(1);
    for (let row = block.firstRow; row < block.endRow; row++)
      this.settled.fill(0, row * columns + block.firstColumn, row * columns + block.endColumn);
    this.area = (block.endColumn - block.firstColumn) * (block.endRow - block.firstRow);
  }

  /** As `confineTo`, for any cells. */
  confineToCells(cells: readonly number[]): void {
    this.settled.fill(1);
    for (const cell of cells) this.settled[cell] = 0;
    this.area = cells.length;
  }

  /** Makes a point part of the goal. */
  addSource(point: Vec): void {
    if (this.settled[this.navGrid.cellAt(point)]) return;
    const cell = this.navGrid.nearestCell(point);
    if (this.costs[cell] !== 0) this.startFrom(cell, 0);
  }

  /** Makes a cell part of the goal, with so much still to go from there. */
  startFrom(cell: number, cost: number): void {
    this.costs[cell] = cost;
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
    const { heads, next, settled, navGrid, costs, extraCost, offsets, lastBucket } = this;
    const { columns, flags } = navGrid;
    let left = budget;
    while (left > 0 && this.queued > 0 && this.bucket <= lastBucket) {
      const from = heads[this.bucket & (BUCKETS - 1)];
      if (from === NONE) {
        this.bucket++;
        continue;
      }
      heads[this.bucket & (BUCKETS - 1)] = next[from];
      this.queued--;
      left--;
      settled[from] = 1;
      const ways = flags[from] || navGrid.flagsOf(from);
      // In all of these, a cell stands in for a neighbour that it has no link to.
      const closed =
        settled[from + (ways & EAST)] * EAST +
        settled[from + Math.imul(columns, (ways & SOUTH) >> 1)] * SOUTH +
        settled[from - ((ways & WEST) >> 2)] * WEST +
        settled[from - Math.imul(columns, (ways & NORTH) >> 3)] * NORTH;
      for (let open = ~closed & (EAST | SOUTH | WEST | NORTH); open !== 0; open &= open - 1) {
        const cell = from + offsets[open & -open];
        const links = flags[cell] || navGrid.flagsOf(cell);
        // The eikonal update, from the cheaper neighbour along each axis.
        const alongX = Math.min(costs[cell + (links & EAST)], costs[cell - ((links & WEST) >> 2)]);
        const alongY = Math.min(
          costs[cell + Math.imul(columns, (links & SOUTH) >> 1)],
          costs[cell - Math.imul(columns, (links & NORTH) >> 3)],
        );
        const step = 1 + extraCost[cell] + (TIGHT_COST / TIGHT) * (links & TIGHT);
        const difference = Math.min(Math.abs(alongX - alongY), step);
        const cost =
          Math.min(alongX, alongY) + (difference + Math.sqrt(2 * step * step - difference * difference)) / 2;
        const before = costs[cell];
        costs[cell] = Math.min(cost, before);
        if (before === Infinity) this.enqueue(cell);
      }
    }
    this.settledCount += budget - left;
    return left;
  }

  private enqueue(cell: number): void {
    const bucket = Math.max((this.costs[cell] * BUCKETS_PER_UNIT) | 0, this.bucket) & (BUCKETS - 1);
    this.next[cell] = this.heads[bucket];
    this.heads[bucket] = cell;
    this.queued++;
  }
}
