import type { Circle } from "@nexusfall/shared/math/shapes";
import type { Battlefield } from "../battlefield.ts";
import type { UnitGrid } from "../grid.ts";
import { mayTouchEnemy } from "../targeting.ts";
import { SMALL_RADIUS } from "../units.ts";
import type { Strides } from "./strides.ts";

/** Bounds the work when many units are placed on one spot. */
const MAX_NEIGHBOURS = 12;
/** A unit adds that many in the sweep, and up to twice as many in each of two searches round it. */
const MAX_PAIRS = 5 * MAX_NEIGHBOURS;

/** The broad phase: every pair of units near enough to meet in this tick. */
export class NearPairs {
  /** Two ids a pair. */
  readonly ids: Int32Array;
  end = 0;
  private readonly area: Circle = { x: 0.5, y: 0.5, radius: 0.5 };

  constructor(
    private readonly field: Battlefield,
    private readonly strides: Strides,
  ) {
    this.ids = new Int32Array(2 * MAX_PAIRS * field.units.capacity);
  }

  find(): void {
    this.end = 0;
    for (const grid of this.field.grids) this.sweep(grid);
    this.findLargeAndHostile();
  }

  /** Pairs of small allies. In cell order a unit need look only onwards: along its row, and at the next. */
  private sweep(grid: UnitGrid): void {
    const { x, y, ids, starts, count, columns, rows, left, top } = grid;
    const pairs = this.ids;
    const range = 2 * (SMALL_RADIUS + this.strides.longestWalk);
    let end = this.end;
    for (let index = 0; index < count; index++) {
      const id = ids[index];
      const ownX = x[index];
      const ownY = y[index];
      const firstColumn = Math.max(((ownX - range) | 0) - left, 0);
      const endColumn = Math.min(((ownX + range) | 0) - left + 1, columns);
      const firstRow = (ownY | 0) - top;
      const endRow = Math.min(((ownY + range) | 0) - top + 1, rows);
      const limit = end + 2 * MAX_NEIGHBOURS;
      for (let row = firstRow; row < endRow; row++) {
        const first = row === firstRow ? index + 1 : starts[row * columns + firstColumn];
        const last = starts[row * columns + endColumn];
        for (let other = first; other < last && end < limit; other++) {
          const dx = x[other] - ownX;
          const dy = y[other] - ownY;
          pairs[end] = id;
          pairs[end + 1] = ids[other];
          end += 2 * +(dx * dx + dy * dy < range * range);
        }
      }
    }
    this.end = end;
  }

  /** The rarer pairs: those with a large body in them, and those across the front line. */
  private findLargeAndHostile(): void {
    const { units, grids } = this.field;
    const { slots, alive, radius, team, farFromTarget } = units;
    const { give } = this.strides;
    for (let id = 0; id < slots; id++) {
      if (radius[id] > SMALL_RADIUS && alive[id]) this.findRound(id, grids[team[id]]);
      if (!farFromTarget[id] && give[id] > 0 && mayTouchEnemy(units, id))
        this.findRound(id, grids[1 - team[id]]);
    }
  }

  private findRound(id: number, grid: UnitGrid): void {
    const { x, y, radius } = this.field.units;
    const { area, ids } = this;
    area.x = x[id];
    area.y = y[id];
    area.radius = radius[id] + grid.largestRadius + 2 * this.strides.longestWalk;
    const count = Math.min(grid.gather(area), 2 * MAX_NEIGHBOURS);
    for (let index = 0; index < count; index++) {
      if (grid.found[index] === id) continue;
      ids[this.end++] = id;
      ids[this.end++] = grid.found[index];
    }
  }
}
