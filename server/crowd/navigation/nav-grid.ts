import { clamp } from "@nexusfall/shared/math/scalar";
import type { Circle } from "@nexusfall/shared/math/shapes";
import { distance, type Vec } from "@nexusfall/shared/math/vec";
import { forgetCellsNear } from "./cells.ts";
import { CLEARANCE_STEP, type Solids } from "./solids.ts";

export const EAST = 1;
export const SOUTH = 2;
export const WEST = 4;
export const NORTH = 8;
/** Something solid is near the cell. */
export const TIGHT = 16;
const SURVEYED = 32;
const OPEN = SURVEYED | EAST | SOUTH | WEST | NORTH;

/** A grid looks no further than the cells next to a body's own. */
export const NAV_SIGHT_RANGE = 3;
/** A solid this far from a body in a cell can still move a neighbour's anchor, and so change a link. */
const LINK_RANGE = 1.5;
const WALK_ATTEMPTS = 3;
/** The centre first. Between two corners, pushes from there may find no rest. */
const ANCHOR_TRIES: readonly Vec[] = [0.5, 0.15, 0.85].flatMap((x) =>
  [0.5, 0.15, 0.85].map((y) => ({ x, y })),
);

/**
 * The arena in cells of 1 u, as a body of one radius can cross it. A cell's anchor is its centre,
 * pushed clear of the walls, and two cells are linked if the body can really slide from one anchor to
 * the other. So a wall thinner than a cell still bars the way, and a gap narrower than one is still found.
 */
export class NavGrid {
  readonly columns: number;
  readonly rows: number;
  private readonly flags: Uint8Array;

  constructor(
    readonly solids: Solids,
    readonly radius: number,
  ) {
    this.columns = Math.ceil(solids.width);
    this.rows = Math.ceil(solids.height);
    this.flags = new Uint8Array(this.columns * this.rows);
    solids.onChange((solid) => forgetCellsNear(solid, radius + LINK_RANGE, this.flags, this.columns));
  }

  cellAt(point: Vec): number {
    return clamp(point.y | 0, 0, this.rows - 1) * this.columns + clamp(point.x | 0, 0, this.columns - 1);
  }

  /** Its links and `TIGHT`. A cell is surveyed on first use, so that a new world costs nothing. */
  flagsOf(cell: number): number {
    return this.flags[cell] || this.survey(cell);
  }

  /** Null if the body fits nowhere in the cell. */
  anchorOf(cell: number): Circle | null {
    return this.anchorAt(cell % this.columns, Math.floor(cell / this.columns));
  }

  /** The nearest cell whose anchor is on this point's side of the walls. */
  nearestCell(point: Vec): number {
    const own = this.cellAt(point);
    if (!(this.flagsOf(own) & TIGHT)) return own;
    const ownAnchor = this.anchorOf(own);
    if (ownAnchor && this.solids.inSight(point, ownAnchor, 0)) return own;
    let home = own;
    let nearest = Infinity;
    for (let step = 0; step < 9; step++) {
      const anchor = this.anchorAt((point.x | 0) + (step % 3) - 1, (point.y | 0) + Math.floor(step / 3) - 1);
      if (!anchor || distance(point, anchor) >= nearest || !this.solids.inSight(point, anchor, 0)) continue;
      nearest = distance(point, anchor);
      home = this.cellAt(anchor);
    }
    return home;
  }

  private anchorAt(column: number, row: number): Circle | null {
    for (const { x, y } of ANCHOR_TRIES) {
      const body = { x: column + x, y: row + y, radius: this.radius };
      if (this.solids.pushOut(body) && Math.floor(body.x) === column && Math.floor(body.y) === row)
        return body;
    }
    return null;
  }

  private survey(cell: number): number {
    const column = cell % this.columns;
    const row = Math.floor(cell / this.columns);
    this.flags[cell] =
      this.solids.clearanceOf(column, row) * CLEARANCE_STEP >= this.radius + 0.5
        ? OPEN
        : this.surveyClosely(column, row);
    return this.flags[cell];
  }

  private surveyClosely(column: number, row: number): number {
    const anchor = this.anchorAt(column, row);
    if (!anchor) return SURVEYED | TIGHT;
    const isRoomy = this.solids.fits({ x: column + 0.5, y: row + 0.5, radius: this.radius + 0.7 });
    return (
      SURVEYED |
      (isRoomy ? 0 : TIGHT) |
      (this.linked(anchor, this.anchorAt(column + 1, row)) ? EAST : 0) |
      (this.linked(anchor, this.anchorAt(column, row + 1)) ? SOUTH : 0) |
      (this.linked(this.anchorAt(column - 1, row), anchor) ? WEST : 0) |
      (this.linked(this.anchorAt(column, row - 1), anchor) ? NORTH : 0)
    );
  }

  private linked(from: Circle | null, to: Circle | null): boolean {
    if (!from || !to) return false;
    if (this.solids.canStep(from, to)) return true;
    const body = { ...from };
    for (let attempt = 0; attempt < WALK_ATTEMPTS; attempt++) this.solids.slide(body, to);
    return distance(body, to) < 0.05;
  }
}
