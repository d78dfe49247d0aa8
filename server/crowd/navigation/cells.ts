import type { Solid } from "@nexusfall/shared/math/walls";

/** A block of a grid's cells. The ends are one past the last. */
export interface CellBlock {
  firstColumn: number;
  endColumn: number;
  firstRow: number;
  endRow: number;
}

export interface GridSize {
  columns: number;
  rows: number;
}

/** The cells that a solid's box touches, once it is grown by `margin`. */
export function cellsNear(solid: Solid, margin: number, grid: GridSize, cellSize = 1): CellBlock {
  const spanX = solid.halfWidth + solid.rounding + margin;
  const spanY = solid.halfHeight + solid.rounding + margin;
  return {
    firstColumn: Math.max(Math.ceil((solid.x - spanX) / cellSize) - 1, 0),
    endColumn: Math.min(Math.floor((solid.x + spanX) / cellSize) + 1, grid.columns),
    firstRow: Math.max(Math.ceil((solid.y - spanY) / cellSize) - 1, 0),
    endRow: Math.min(Math.floor((solid.y + spanY) / cellSize) + 1, grid.rows),
  };
}

/** As `cellsNear`, for many solids: each cell of 1 u once, by its index. */
export function listCellsNear(solids: Iterable<Solid>, margin: number, grid: GridSize): number[] {
  const cells = new Set<number>();
  for (const solid of solids) {
    const { firstColumn, endColumn, firstRow, endRow } = cellsNear(solid, margin, grid);
    for (let row = firstRow; row < endRow; row++)
      for (let column = firstColumn; column < endColumn; column++) cells.add(row * grid.columns + column);
  }
  return [...cells];
}

export function holdsCell(block: CellBlock, column: number, row: number): boolean {
  return (
    column >= block.firstColumn && column < block.endColumn && row >= block.firstRow && row < block.endRow
  );
}

/** Zeroes what is known of the cells of 1 u near a solid, so that they are worked out afresh on next use. */
export function forgetCellsNear(solid: Solid, margin: number, known: Uint8Array, columns: number): void {
  const block = cellsNear(solid, margin, { columns, rows: known.length / columns });
  for (let row = block.firstRow; row < block.endRow; row++)
    for (let column = block.firstColumn; column < block.endColumn; column++)
      known[row * columns + column] = 0;
}
