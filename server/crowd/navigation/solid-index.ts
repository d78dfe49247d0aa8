import { clamp } from "@nexusfall/shared/math/scalar";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { Solid } from "@nexusfall/shared/math/walls";
import { type CellBlock, cellsNear, holdsCell } from "./cells.ts";

/** The place in `lists` that all buckets with no solid share. */
const EMPTY = 1;
const NOWHERE: CellBlock = { firstColumn: 0, endColumn: 0, firstRow: 0, endRow: 0 };

/** For any point, a short list that holds every solid within `reach` of it. Lists are made on first use. */
export class SolidIndex {
  readonly columns: number;
  readonly rows: number;
  /** For each square bucket, its list's place in `lists`; 0 until it has been asked for. */
  private readonly buckets: Int32Array;
  private readonly lists: Solid[][] = [[], []];
  readonly solids: Solid[];

  constructor(
    solids: readonly Solid[],
    arena: { width: number; height: number },
    private readonly reach: number,
    private readonly bucketSize: number,
  ) {
    this.solids = [...solids];
    this.columns = Math.ceil(arena.width / bucketSize);
    this.rows = Math.ceil(arena.height / bucketSize);
    this.buckets = new Int32Array(this.columns * this.rows);
  }

  at(point: Vec): readonly Solid[] {
    const column = clamp((point.x / this.bucketSize) | 0, 0, this.columns - 1);
    const row = clamp((point.y / this.bucketSize) | 0, 0, this.rows - 1);
    return this.lists[this.buckets[row * this.columns + column] || this.fill(column, row)];
  }

  add(solid: Solid): void {
    this.solids.push(solid);
    this.enter(solid, this.bucketsNear(solid), NOWHERE);
  }

  remove(solid: Solid): void {
    removeFrom(this.solids, solid);
    this.leave(solid, this.bucketsNear(solid), NOWHERE);
  }

  /** Call it just before a solid takes a new place or size. Most steps change no bucket. */
  move(solid: Solid, to: Solid): void {
    const before = this.bucketsNear(solid);
    const after = this.bucketsNear(to);
    const isSameAcross = before.firstColumn === after.firstColumn && before.endColumn === after.endColumn;
    if (isSameAcross && before.firstRow === after.firstRow && before.endRow === after.endRow) return;
    this.leave(solid, before, after);
    this.enter(solid, after, before);
  }

  private enter(solid: Solid, block: CellBlock, except: CellBlock): void {
    for (const bucket of this.filledBuckets(block, except)) {
      if (this.buckets[bucket] === EMPTY) this.buckets[bucket] = this.lists.push([]) - 1;
      this.lists[this.buckets[bucket]].push(solid);
    }
  }

  private leave(solid: Solid, block: CellBlock, except: CellBlock): void {
    for (const bucket of this.filledBuckets(block, except))
      removeFrom(this.lists[this.buckets[bucket]], solid);
  }

  private filledBuckets(block: CellBlock, except: CellBlock): number[] {
    const filled: number[] = [];
    for (let row = block.firstRow; row < block.endRow; row++) {
      for (let column = block.firstColumn; column < block.endColumn; column++) {
        const bucket = row * this.columns + column;
        if (this.buckets[bucket] !== 0 && !holdsCell(except, column, row)) filled.push(bucket);
      }
    }
    return filled;
  }

  private bucketsNear(solid: Solid): CellBlock {
    return cellsNear(solid, this.reach, this, this.bucketSize);
  }

  private fill(column: number, row: number): number {
    const list = this.solids.filter((solid) => holdsCell(this.bucketsNear(solid), column, row));
    const place = list.length > 0 ? this.lists.push(list) - 1 : EMPTY;
    this.buckets[row * this.columns + column] = place;
    return place;
  }
}

/** It keeps the order, which decides which of two solids pushes a body first. */
function removeFrom(list: Solid[], solid: Solid): void {
  for (let index = list.indexOf(solid) + 1; index < list.length; index++) list[index - 1] = list[index];
  list.pop();
}
