import type { Circle } from "@nexusfall/shared/math/shapes";
import type { Agents } from "./agents.ts";

/** More than fit in one row of a usual query. It bounds the work where agents were placed in a pile. */
const MAX_RUN = 64;

/**
 * One team's agents, sorted into cells of 1 u, row by row. The cells that a query crosses in one row
 * are then one run of the arrays. Only the box that holds the team has cells, whatever the arena's size.
 */
export class AgentGrid {
  count = 0;
  largestRadius = 0;
  /** Ids and positions in cell order. */
  readonly ids: Int32Array;
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** The ids that the last `gather` found. */
  readonly found: Int32Array;
  /** Where each cell's run begins. */
  starts = new Int32Array(2);
  left = 0;
  top = 0;
  columns = 0;
  rows = 0;
  private readonly cells: Int32Array;

  constructor(
    private readonly agents: Agents,
    private readonly team: number,
  ) {
    this.ids = new Int32Array(agents.capacity);
    this.x = new Float64Array(agents.capacity);
    this.y = new Float64Array(agents.capacity);
    this.found = new Int32Array(agents.capacity + 1);
    this.cells = new Int32Array(agents.capacity);
  }

  rebuild(): void {
    this.listTeam();
    this.countByCell();
    this.sortByCell();
  }

  /** Puts the agents whose centres are in `area` into `found`, and counts them. Some may have been removed since the rebuild. */
  gather(area: Circle, longestRun = MAX_RUN): number {
    const { x, y, ids, found, starts, columns } = this;
    const { x: centreX, y: centreY, radius } = area;
    const firstColumn = Math.max(Math.floor(centreX - radius) - this.left, 0);
    const lastColumn = Math.min(Math.floor(centreX + radius) - this.left, columns - 1);
    if (firstColumn > lastColumn) return 0;
    const lastRow = Math.min(Math.floor(centreY + radius) - this.top, this.rows - 1);
    let count = 0;
    for (let row = Math.max(Math.floor(centreY - radius) - this.top, 0); row <= lastRow; row++) {
      const first = starts[row * columns + firstColumn];
      const end = Math.min(starts[row * columns + lastColumn + 1], first + longestRun);
      for (let index = first; index < end; index++) {
        const dx = x[index] - centreX;
        const dy = y[index] - centreY;
        // Written always and kept sometimes: a branch here would be mispredicted half the time.
        found[count] = ids[index];
        count += +(dx * dx + dy * dy <= radius * radius);
      }
    }
    return count;
  }

  /** How many were in an agent's cell at the rebuild, itself included. */
  crowdingOf(id: number): number {
    const cell = ((this.agents.y[id] | 0) - this.top) * this.columns + (this.agents.x[id] | 0) - this.left;
    return this.starts[cell + 1] - this.starts[cell];
  }

  /** Lists the team in `found`, and finds its box. */
  private listTeam(): void {
    const { slots, alive, team, x, y, radius } = this.agents;
    const { found } = this;
    let count = 0;
    let largestRadius = 0;
    let left = 2 ** 20;
    let top = 2 ** 20;
    let right = -1;
    let bottom = -1;
    for (let id = 0; id < slots; id++) {
      if (team[id] !== this.team || !alive[id]) continue;
      found[count++] = id;
      left = Math.min(left, x[id] | 0);
      right = Math.max(right, x[id] | 0);
      top = Math.min(top, y[id] | 0);
      bottom = Math.max(bottom, y[id] | 0);
      if (radius[id] > largestRadius) largestRadius = radius[id];
    }
    this.count = count;
    this.largestRadius = largestRadius;
    this.left = left;
    this.top = top;
    this.columns = Math.max(right - left + 1, 0);
    this.rows = Math.max(bottom - top + 1, 0);
  }

  /** Leaves in `starts` where each cell's run ends. */
  private countByCell(): void {
    const size = this.columns * this.rows + 1;
    if (this.starts.length < size) this.starts = new Int32Array(2 * size);
    const { x, y } = this.agents;
    const { starts, cells, found, count, columns, left, top } = this;
    starts.fill(0, 0, size);
    for (let index = 0; index < count; index++) {
      const id = found[index];
      const cell = ((y[id] | 0) - top) * columns + (x[id] | 0) - left;
      cells[index] = cell;
      starts[cell]++;
    }
    for (let cell = 0, total = 0; cell < size; cell++) {
      total += starts[cell];
      starts[cell] = total;
    }
  }

  private sortByCell(): void {
    const { x: unitX, y: unitY } = this.agents;
    const { starts, cells, found, ids, x, y } = this;
    for (let index = this.count - 1; index >= 0; index--) {
      const id = found[index];
      const place = --starts[cells[index]];
      ids[place] = id;
      x[place] = unitX[id];
      y[place] = unitY[id];
    }
  }
}
