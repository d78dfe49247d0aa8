import type { Circle } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { Agents } from "./agents.ts";

/** More than fit in one row of a usual query. It bounds the work where agents were placed in a pile. */
const MAX_RUN = 64;

/** A circle of `radius`, swept from a point for `length` along the unit vector `way`. */
export interface Sweep extends Circle {
  way: Vec;
  length: number;
}

/** A box by its edges. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/**
 * One team's agents, sorted into square cells, row by row. The cells that a query crosses in one row
 * are then one run of the arrays. Only the box that holds the team has cells, whatever the arena's size.
 */
export class AgentGrid {
  count = 0;
  /** Ids, positions and cells, in cell order. */
  readonly ids: Int32Array;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly cells: Int32Array;
  /** The ids that the last query found. */
  readonly found: Int32Array;
  /** Where each cell's run begins. An empty column follows each row, and an empty row the last. */
  starts = new Int32Array(2);
  columns = 0;
  /** The box that holds the team. */
  readonly box = { left: NaN, top: NaN, right: NaN, bottom: NaN };
  private rows = 0;
  private readonly cellsPerUnit: number;
  private readonly unsortedCells: Int32Array;
  /** The cells of the query under way: its first row's first, how many a row, and the first past its last row. */
  private firstCell = 0;
  private cellsAcross = 0;
  private endCell = 0;

  constructor(
    private readonly agents: Agents,
    private readonly team: number,
    cellSize: number,
  ) {
    this.cellsPerUnit = 1 / cellSize;
    this.ids = new Int32Array(agents.capacity);
    this.x = new Float64Array(agents.capacity);
    this.y = new Float64Array(agents.capacity);
    this.cells = new Int32Array(agents.capacity);
    this.found = new Int32Array(agents.capacity + 1);
    this.unsortedCells = new Int32Array(agents.capacity);
  }

  get largestRadius(): number {
    return this.agents.largestRadius[this.team];
  }

  rebuild(): void {
    this.listTeam();
    this.measureBox();
    this.countByCell();
    this.sortByCell();
  }

  /** Puts the agents whose centres are in `area` into `found`, and counts them. Some may have been removed since the rebuild. */
  gather(area: Circle, longestRun = MAX_RUN): number {
    const { x: centreX, y: centreY, radius } = area;
    this.cover(centreX - radius, centreY - radius, centreX + radius, centreY + radius);
    const { x, y, ids, found, starts, columns, cellsAcross, endCell } = this;
    let count = 0;
    for (let cell = this.firstCell; cell < endCell; cell += columns) {
      const first = starts[cell];
      const end = Math.min(starts[cell + cellsAcross], first + longestRun);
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

  /** As `gather`, for the box that a sweep's circle fills from its start to its far edge. */
  gatherAlong(sweep: Sweep): number {
    const { x: fromX, y: fromY, radius } = sweep;
    const { x: wayX, y: wayY } = sweep.way;
    const half = (sweep.length + radius) / 2;
    const middleX = fromX + wayX * half;
    const middleY = fromY + wayY * half;
    const spanX = Math.abs(wayX) * half + Math.abs(wayY) * radius;
    const spanY = Math.abs(wayY) * half + Math.abs(wayX) * radius;
    this.cover(middleX - spanX, middleY - spanY, middleX + spanX, middleY + spanY);
    const { x, y, ids, found, starts, columns, cellsAcross, endCell } = this;
    let count = 0;
    for (let cell = this.firstCell; cell < endCell; cell += columns) {
      const first = starts[cell];
      const end = Math.min(starts[cell + cellsAcross], first + MAX_RUN);
      for (let index = first; index < end; index++) {
        const dx = x[index] - middleX;
        const dy = y[index] - middleY;
        found[count] = ids[index];
        count += +(Math.abs(dx * wayX + dy * wayY) < half) & +(Math.abs(dx * wayY - dy * wayX) < radius);
      }
    }
    return count;
  }

  /** As `gather`, for a box. */
  gatherIn({ left, top, right, bottom }: Bounds): number {
    this.cover(left, top, right, bottom);
    const { x, y, ids, found, starts, columns, cellsAcross, endCell } = this;
    let count = 0;
    for (let cell = this.firstCell; cell < endCell; cell += columns) {
      const first = starts[cell];
      const end = Math.min(starts[cell + cellsAcross], first + MAX_RUN);
      for (let index = first; index < end; index++) {
        found[count] = ids[index];
        count += +(Math.min(x[index] - left, right - x[index], y[index] - top, bottom - y[index]) >= 0);
      }
    }
    return count;
  }

  /** How many were in the cell at a point at the rebuild. One of the team must have stood there. */
  crowdingAt(x: number, y: number): number {
    const { box, cellsPerUnit, starts } = this;
    const cell = (((y - box.top) * cellsPerUnit) | 0) * this.columns + (((x - box.left) * cellsPerUnit) | 0);
    return starts[cell + 1] - starts[cell];
  }

  private cover(left: number, top: number, right: number, bottom: number): void {
    const { box, cellsPerUnit, columns } = this;
    const firstColumn = Math.max(((left - box.left) * cellsPerUnit) | 0, 0);
    const endColumn = Math.min(((right - box.left) * cellsPerUnit + 1) | 0, columns);
    const endRow = Math.min(((bottom - box.top) * cellsPerUnit + 1) | 0, this.rows);
    this.firstCell = Math.max(((top - box.top) * cellsPerUnit) | 0, 0) * columns + firstColumn;
    this.cellsAcross = endColumn - firstColumn;
    this.endCell = endColumn > firstColumn && endRow > 0 ? endRow * columns : 0;
  }

  private listTeam(): void {
    const { slots, alive, team } = this.agents;
    const { found, team: own } = this;
    let count = 0;
    for (let id = 0; id < slots; id++) {
      found[count] = id;
      count += alive[id] & +(team[id] === own);
    }
    this.count = count;
  }

  private measureBox(): void {
    const { x, y } = this.agents;
    const { found, count, box } = this;
    let left = count > 0 ? x[found[0]] : 0;
    let top = count > 0 ? y[found[0]] : 0;
    let right = left;
    let bottom = top;
    for (let index = 0; index < count; index++) {
      const id = found[index];
      left = Math.min(left, x[id]);
      right = Math.max(right, x[id]);
      top = Math.min(top, y[id]);
      bottom = Math.max(bottom, y[id]);
    }
    box.left = Math.floor(left);
    box.top = Math.floor(top);
    box.right = right;
    box.bottom = bottom;
    this.columns = (((right - box.left) * this.cellsPerUnit) | 0) + 2;
    this.rows = (((bottom - box.top) * this.cellsPerUnit) | 0) + 1;
  }

  /** Leaves in `starts` where each cell's run ends. */
  private countByCell(): void {
    const size = this.columns * (this.rows + 1) + 1;
    if (this.starts.length < size) this.starts = new Int32Array(2 * size);
    const { x, y } = this.agents;
    const { starts, unsortedCells, found, count, columns, cellsPerUnit } = this;
    const { left, top } = this.box;
    starts.fill(0, 0, size);
    for (let index = 0; index < count; index++) {
      const id = found[index];
      const cell = Math.imul((y[id] - top) * cellsPerUnit, columns) + (((x[id] - left) * cellsPerUnit) | 0);
      unsortedCells[index] = cell;
      starts[cell]++;
    }
    for (let cell = 0, total = 0; cell < size; cell++) {
      total = (total + starts[cell]) | 0;
      starts[cell] = total;
    }
  }

  private sortByCell(): void {
    const { x: agentX, y: agentY } = this.agents;
    const { starts, unsortedCells, cells, found, ids, x, y } = this;
    for (let index = this.count - 1; index >= 0; index--) {
      const id = found[index];
      const cell = unsortedCells[index];
      const place = --starts[cell];
      ids[place] = id;
      cells[place] = cell;
      x[place] = agentX[id];
      y[place] = agentY[id];
    }
  }
}
