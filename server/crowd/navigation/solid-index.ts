import { clamp } from "@nexusfall/shared/math/scalar";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { Solid } from "@nexusfall/shared/math/walls";

/** For any point, a short list that holds every solid within `reach` of it. Lists are made on first use. */
export class SolidIndex {
  private readonly columns: number;
  private readonly rows: number;
  /** For each square bucket, its list's place in `lists`; 0 until it has been asked for. */
  private readonly buckets: Int32Array;
  private readonly lists: Solid[][] = [[], []];

  constructor(
    private readonly solids: readonly Solid[],
    arena: { width: number; height: number },
    private readonly reach: number,
    private readonly bucketSize: number,
  ) {
    this.columns = Math.ceil(arena.width / bucketSize);
    this.rows = Math.ceil(arena.height / bucketSize);
    this.buckets = new Int32Array(this.columns * this.rows);
  }

  at(point: Vec): readonly Solid[] {
    const column = clamp((point.x / this.bucketSize) | 0, 0, this.columns - 1);
    const row = clamp((point.y / this.bucketSize) | 0, 0, this.rows - 1);
    return this.lists[this.buckets[row * this.columns + column] || this.fill(column, row)];
  }

  private fill(column: number, row: number): number {
    const margin = this.bucketSize / 2 + this.reach;
    const list = this.solids.filter(
      ({ x, y, halfWidth, halfHeight, rounding }) =>
        Math.abs(x - (column + 0.5) * this.bucketSize) <= halfWidth + rounding + margin &&
        Math.abs(y - (row + 0.5) * this.bucketSize) <= halfHeight + rounding + margin,
    );
    const place = list.length > 0 ? this.lists.push(list) - 1 : 1;
    this.buckets[row * this.columns + column] = place;
    return place;
  }
}
