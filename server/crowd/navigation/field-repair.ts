import type { Solid } from "@nexusfall/shared/math/walls";
import { NONE } from "../agents.ts";
import { type CellBlock, cellsNear, type GridSize } from "./cells.ts";
import type { FlowField } from "./flow-field.ts";
import { Wavefront } from "./wavefront.ts";

/** A patch reaches this far from the obstacle. */
const MARGIN = 5;
/** At a patch's edge, costs may change by this much. More means that the ways beyond it have changed too. */
const TOLERANCE = 3;
/** The least that a cell must fall to a neighbour. Less could be a pit that holds agents for ever. */
const MIN_DROP = 0.2;

/** Two cells that face each other across a patch's edge. */
type Seam = [inner: number, outer: number];

/**
 * Works a field out again in a patch round each obstacle that has come or gone, since a boulder in the open changes
 * no more than that. Where more has changed, it leaves the field out of date, to be worked out whole.
 */
export class FieldRepair {
  private readonly patches = new Map<FlowField, CellBlock[]>();
  private wave: Wavefront | null = null;

  note(field: FlowField, obstacle: Solid): void {
    let patch = cellsNear(obstacle, MARGIN, field.navGrid);
    const apart: CellBlock[] = [];
    for (const other of this.patches.get(field) ?? []) {
      if (overlap(patch, other)) patch = union(patch, other);
      else apart.push(other);
    }
    this.patches.set(field, [...apart, patch]);
  }

  /** Repairs all that has been noted. */
  run(isWorthIt: (field: FlowField) => boolean): void {
    for (const [field, patches] of this.patches) {
      if (!isWorthIt(field) || !patches.every((patch) => this.repair(field, patch))) field.revision = NONE;
    }
    this.patches.clear();
  }

  private repair(field: FlowField, patch: CellBlock): boolean {
    const { navGrid, goal, costs } = field;
    if (!costs) return false;
    const seams = seamsOf(patch, navGrid);
    const fresh = this.solve(field, costs, patch, seams);
    const hasChanged = ([cell]: Seam): boolean =>
      Math.abs(Math.min(fresh[cell], goal.range) - Math.min(costs[cell], goal.range)) > TOLERANCE;
    if (seams.some(hasChanged)) return false;
    for (let row = patch.firstRow; row < patch.endRow; row++) {
      const [first, end] = [
        row * navGrid.columns + patch.firstColumn,
        row * navGrid.columns + patch.endColumn,
      ];
      costs.set(fresh.subarray(first, end), first);
    }
    const isPit = (cell: number): boolean =>
      costs[cell] > 0 &&
      costs[cell] < goal.range &&
      costs[cell] - costs[field.cellAfter(costs, cell)] < MIN_DROP;
    return !seams.some(([inner, outer]) => isPit(inner) || isPit(outer));
  }

  /** The patch's costs, from the cells to which the field leaves it. */
  private solve(
    { navGrid, goal }: FlowField,
    costs: Float32Array,
    patch: CellBlock,
    seams: Seam[],
  ): Float32Array {
    this.wave ??= new Wavefront(navGrid);
    const { wave } = this;
    wave.begin(navGrid, goal.range);
    wave.confineTo({
      left: patch.firstColumn,
      top: patch.firstRow,
      right: patch.endColumn,
      bottom: patch.endRow,
    });
    goal.prepare(wave);
    for (const [inner, outer] of seams)
      if (costs[outer] < Math.min(costs[inner], wave.costs[outer])) wave.startFrom(outer, costs[outer]);
    wave.advance(wave.area + seams.length);
    return wave.costs;
  }
}

function seamsOf(
  { firstColumn, endColumn, firstRow, endRow }: CellBlock,
  { columns, rows }: GridSize,
): Seam[] {
  const seams: Seam[] = [];
  const join = (cell: number, step: number): number => seams.push([cell, cell + step]);
  for (let row = firstRow; row < endRow; row++) {
    if (firstColumn > 0) join(row * columns + firstColumn, -1);
    if (endColumn < columns) join(row * columns + endColumn - 1, 1);
  }
  for (let column = firstColumn; column < endColumn; column++) {
    if (firstRow > 0) join(firstRow * columns + column, -columns);
    if (endRow < rows) join((endRow - 1) * columns + column, columns);
  }
  return seams;
}

function overlap(a: CellBlock, b: CellBlock): boolean {
  return (
    a.firstColumn < b.endColumn &&
    b.firstColumn < a.endColumn &&
    a.firstRow < b.endRow &&
    b.firstRow < a.endRow
  );
}

function union(a: CellBlock, b: CellBlock): CellBlock {
  return {
    firstColumn: Math.min(a.firstColumn, b.firstColumn),
    endColumn: Math.max(a.endColumn, b.endColumn),
    firstRow: Math.min(a.firstRow, b.firstRow),
    endRow: Math.max(a.endRow, b.endRow),
  };
}
