import { clamp } from "@nexusfall/shared/math/scalar";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { Solid } from "@nexusfall/shared/math/walls";
import { cellsNear } from "./cells.ts";

/** The place in `lists` that all buckets with no solid share. */
const EMPTY = 1;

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
    for (const bucket of this.filledBucketsNear(solid)) {
      if (this.buckets[bucket] === EMPTY) this.buckets[bucket] = this.lists.push([]) - 1;
      this.lists[this.buckets[bucket]].push(solid);
    }
  }

  remove(solid: Solid): void {
    removeFrom(this.solids, solid);
    for (const bucket of this.filledBucketsNear(solid)) removeFrom(this.lists[this.buckets[bucket]], solid);
  }

  private filledBucketsNear(solid: Solid): number[] {
    // A little further, lest rounding leave out a bucket that `isNear` takes.
    const block = cellsNear(solid, this.reach + 1e-6, this, this.bucketSize);
    const filled: number[] = [];
    for (let row = block.firstRow; row < block.endRow; row++) {
      for (let column = block.firstColumn; column < block.endColumn; column++) {
        const bucket = row * this.columns + column;
        if (this.buckets[bucket] !== 0 && this.isNear(solid, column, row)) filled.push(bucket);
      }
    }
    return filled;
  }

  private isNear({ x, y, halfWidth, halfHeight, rounding }: Solid, column: number, row: number): boolean {
    const margin = this.bucketSize / 2 + this.reach;
    return (
      Math.abs(x - (column + 0.5) * this.bucketSize) <= halfWidth + rounding + margin &&
      Math.abs(y - (row + 0.5) * this.bucketSize) <= halfHeight + rounding + margin
    );
  }

  private fill(column: number, row: number): number {
    const list = this.solids.filter((solid) => this.isNear(solid, column, row));
    const place = list.length > 0 ? this.lists.push(list) - 1 : EMPTY;
    this.buckets[row * this.columns + column] = place;
    return place;
  }
}

/** It keeps the order, which decides which of two solids pushes a body first. */
function removeFrom(list: Solid[], solid: Solid): void {
  list.splice(list.lastIndexOf(solid), 1);
}
