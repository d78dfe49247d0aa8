import { scratchCircle } from "@nexusfall/shared/math/shapes";
import type { CrowdData } from "../crowd-data.ts";
import type { AgentGrid } from "../grid.ts";
import type { ProposedSteps } from "./proposed-steps.ts";

/** Bounds the work when many agents are placed on one spot. */
const MAX_NEIGHBOURS = 12;
/** An agent adds that many in the sweep, and up to twice as many in each of two searches round it. */
const MAX_PAIRS = 5 * MAX_NEIGHBOURS;

/** The broad phase: every pair of agents near enough to meet in this tick. */
export class NearPairs {
  /** Two ids a pair. */
  readonly ids: Int32Array;
  end = 0;
  private readonly area = scratchCircle();

  constructor(
    private readonly crowd: CrowdData,
    private readonly steps: ProposedSteps,
  ) {
    this.ids = new Int32Array(2 * MAX_PAIRS * crowd.agents.capacity);
  }

  find(): void {
    this.end = 0;
    for (const grid of this.crowd.grids) this.sweep(grid);
    this.findUnusual();
  }

  /** Pairs of ordinary allies. In cell order an agent need look only onwards: along its row, and at the next. */
  private sweep(grid: AgentGrid): void {
    const { x, y, ids, starts, count, columns, rows, left, top } = grid;
    const pairs = this.ids;
    const { standard, tickRate } = this.crowd;
    const range = 2 * (standard.radius + standard.speed / tickRate);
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

  /** The rarer pairs: those with a large or fast agent in them, and those across the front line. */
  private findUnusual(): void {
    const { agents, grids, orders, standard } = this.crowd;
    const { slots, alive, radius, speed, team, farFromTarget } = agents;
    const { inverseMass } = this.steps;
    for (let id = 0; id < slots; id++) {
      const isLargeOrFast = radius[id] > standard.radius || speed[id] > standard.speed;
      if (isLargeOrFast && alive[id]) this.findAround(id, grids[team[id]]);
      if (!farFromTarget[id] && inverseMass[id] > 0 && orders.mayTouchOpponent(id))
        this.findAround(id, grids[1 - team[id]]);
    }
  }

  private findAround(id: number, grid: AgentGrid): void {
    const { x, y, radius } = this.crowd.agents;
    const { area, ids } = this;
    area.x = x[id];
    area.y = y[id];
    area.radius = radius[id] + grid.largestRadius + 2 * this.steps.longestStep;
    const count = Math.min(grid.gather(area), 2 * MAX_NEIGHBOURS);
    for (let index = 0; index < count; index++) {
      if (grid.found[index] === id) continue;
      ids[this.end++] = id;
      ids[this.end++] = grid.found[index];
    }
  }
}
