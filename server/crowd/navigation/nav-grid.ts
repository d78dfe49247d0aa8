import { clamp } from "@nexusfall/shared/math/scalar";
import { type Circle, circleAt } from "@nexusfall/shared/math/shapes";
import { add, clampLength, distance, subtract, type Vec } from "@nexusfall/shared/math/vec";
import type { Solid } from "@nexusfall/shared/math/walls";
import { forgetCellsNear, listCellsNear } from "./cells.ts";
import { doorsAt, type Gap, leadsThrough } from "./doors.ts";
import type { Solids } from "./solids.ts";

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
const LINK_RANGE = 2;
/** The longest line that `canStep` answers for, and the strides in which a longer or barred one is tried. */
const MAX_STEP = 1.2;
const STRIDE = 0.25;
const ARRIVED = 0.05;
const MAX_STRIDES = 20;
/** The centre first. Between two corners, pushes from there may find no rest. */
const ANCHOR_TRIES: readonly Vec[] = [0.5, 0.15, 0.85].flatMap((x) =>
  [0.5, 0.15, 0.85].map((y) => ({ x, y })),
);

interface Detail {
  /** Null if the body fits nowhere in the cell. */
  anchor: Readonly<Circle> | null;
  tooNarrow: readonly Gap[];
}

/**
 * The arena in cells of 1 u, as a body of one radius can cross it. A cell's anchor is its centre,
 * pushed clear of the walls, or the middle of a door. Two cells are linked if the body can really slide from one anchor to
 * the other. So a wall thinner than a cell still bars the way, and a gap narrower than one is still found.
 */
export class NavGrid {
  readonly columns: number;
  readonly rows: number;
  /** 0 for a cell that has yet to be surveyed. */
  readonly flags: Uint8Array;
  /** By cell, for those near something solid. Each holds only while its `hasDetail` is set. */
  private readonly details = new Map<number, Detail>();
  private readonly hasDetail: Uint8Array;

  constructor(
    readonly solids: Solids,
    readonly radius: number,
  ) {
    this.columns = Math.ceil(solids.width);
    this.rows = Math.ceil(solids.height);
    this.flags = new Uint8Array(this.columns * this.rows);
    this.hasDetail = new Uint8Array(this.flags.length);
    solids.onRestChange((solid) => {
      for (const known of [this.flags, this.hasDetail])
        forgetCellsNear(solid, radius + LINK_RANGE, known, this.columns);
    });
  }

  /** The cells whose links a solid can change. */
  cellsAround(solid: Solid): number[] {
    return listCellsNear([solid], this.radius + LINK_RANGE, this);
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
    return this.detailOf(cell).anchor;
  }

  /** Whether a body gets to a point a cell or two away by pressing towards it. */
  canSlide(from: Circle, to: Vec): boolean {
    const gaps = [this.detailOf(this.cellAt(from)).tooNarrow, this.detailOf(this.cellAt(to)).tooNarrow];
    const isPinched = (a: Vec, b: Vec): boolean => leadsThrough(gaps[0], a, b) || leadsThrough(gaps[1], a, b);
    if (distance(from, to) <= MAX_STEP && this.solids.canStep(from, to)) return !isPinched(from, to);
    let body = from;
    for (let stride = 0; stride < MAX_STRIDES && distance(body, to) > ARRIVED; stride++) {
      const next = this.strideTowards(body, to);
      // A stride can skip the narrowest point of a gap, which a walking body would not get past.
      if (distance(body, next) < 0.005 || isPinched(body, next)) return false;
      body = next;
    }
    return distance(body, to) <= ARRIVED;
  }

  /** Where a body is after one short stride towards a point, along whatever is in the way. */
  strideTowards(from: Circle, to: Vec): Circle {
    const body = circleAt(from, from.radius);
    this.solids.slide(body, add(from, clampLength(subtract(to, from), STRIDE)));
    return body;
  }

  /** The nearest cell whose anchor is on this point's side of the walls. */
  nearestCell(point: Vec): number {
    const own = this.cellAt(point);
    if (!(this.flagsOf(own) & TIGHT)) return own;
    const { anchor: ownAnchor, tooNarrow } = this.detailOf(own);
    if (ownAnchor && this.isOnSameSide(point, ownAnchor, tooNarrow)) return own;
    let home = own;
    let nearest = Infinity;
    for (let step = 0; step < 9; step++) {
      const anchor = this.anchorAt((point.x | 0) + (step % 3) - 1, (point.y | 0) + Math.floor(step / 3) - 1);
      if (!anchor || distance(point, anchor) >= nearest || !this.isOnSameSide(point, anchor, tooNarrow))
        continue;
      nearest = distance(point, anchor);
      home = this.cellAt(anchor);
    }
    return home;
  }

  private isOnSameSide(point: Vec, anchor: Vec, tooNarrow: readonly Gap[]): boolean {
    return this.solids.inSight(point, anchor, 0) && !leadsThrough(tooNarrow, point, anchor);
  }

  private anchorAt(column: number, row: number): Circle | null {
    const isInside = column >= 0 && row >= 0 && column < this.columns && row < this.rows;
    return isInside ? this.anchorOf(row * this.columns + column) : null;
  }

  private detailOf(cell: number): Detail {
    const known = this.hasDetail[cell] ? this.details.get(cell) : undefined;
    if (known) return known;
    const [column, row] = [cell % this.columns, Math.floor(cell / this.columns)];
    const { middle, tooNarrow } = doorsAt(this.solids, column, row, this.radius);
    const detail = { anchor: middle ?? this.findAnchor(column, row), tooNarrow };
    this.details.set(cell, detail);
    this.hasDetail[cell] = 1;
    return detail;
  }

  private findAnchor(column: number, row: number): Circle | null {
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
      this.solids.clearanceOf(column, row) >= this.radius + 0.5 ? OPEN : this.surveyClosely(column, row);
    return this.flags[cell];
  }

  private surveyClosely(column: number, row: number): number {
    const anchor = this.anchorAt(column, row);
    if (!anchor) return SURVEYED | TIGHT;
    const isRoomy = this.solids.fits({ x: column + 0.5, y: row + 0.5, radius: this.radius + 0.7 });
    return (
      SURVEYED |
      (isRoomy ? 0 : TIGHT) |
      (this.isLinked(anchor, column + 1, row, WEST) ? EAST : 0) |
      (this.isLinked(anchor, column, row + 1, NORTH) ? SOUTH : 0) |
      (this.isLinked(anchor, column - 1, row, EAST) ? WEST : 0) |
      (this.isLinked(anchor, column, row - 1, SOUTH) ? NORTH : 0)
    );
  }

  /** A link must hold both ways, so a neighbour that has been surveyed closely already has it, as `linkBack`. */
  private isLinked(from: Circle, column: number, row: number, linkBack: number): boolean {
    const to = this.anchorAt(column, row);
    if (!to) return false;
    const known = this.flags[row * this.columns + column];
    return known & TIGHT ? (known & linkBack) > 0 : this.canSlide(from, to) && this.canSlide(to, from);
  }
}
