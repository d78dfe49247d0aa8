import { radians } from "@nexusfall/shared/math/angle";
import { distanceToRect, type Rect } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { Bounds } from "../grid.ts";
import type { Wavefront } from "./wavefront.ts";

/** What a cell beside the lane costs extra. */
const STRAYING_COST = 3;
/** An agent this near the far end has marched the lane. */
const EXIT_DEPTH = 1.5;
/** How far to either side of a lane its strip reaches. */
const VERGE = 5;
const NEARLY_STRAIGHT = Math.cos(radians(10));

/** `NONE` if there are no lanes. */
export function nearestLane(areas: readonly Rect[], point: Vec): number {
  const gaps = areas.map((area) => distanceToRect(point, area));
  return gaps.indexOf(Math.min(...gaps));
}

/** A lane as one team marches it: along its longer side, towards its objective. */
export class Lane {
  /** The lane and its verges, from one edge of the arena to the other. Nearly all who march it are in there. */
  readonly strip: Bounds;
  private readonly alongX: boolean;
  private readonly heading: number;
  private readonly length: number;
  private readonly breadth: number;

  constructor(
    private readonly area: Rect,
    objective: Vec,
  ) {
    this.alongX = area.width >= area.height;
    this.heading = (this.alongX ? objective.x >= area.x : objective.y >= area.y) ? 1 : -1;
    this.length = Math.max(area.width, area.height);
    this.breadth = Math.min(area.width, area.height);
    const spanX = this.alongX ? Infinity : area.width / 2 + VERGE;
    const spanY = this.alongX ? area.height / 2 + VERGE : Infinity;
    this.strip = { left: area.x - spanX, top: area.y - spanY, right: area.x + spanX, bottom: area.y + spanY };
  }

  /** Well inside, where a field of the strip alone has cells on every side. */
  isInStrip({ x, y }: Vec): boolean {
    const { left, top, right, bottom } = this.strip;
    return x > left + 2 && x < right - 2 && y > top + 2 && y < bottom - 2;
  }

  /** How far a direction leads down the lane, from -1 to 1. */
  onwardsOf(way: Vec): number {
    return this.heading * (this.alongX ? way.x : way.y);
  }

  /** Turns a direction that is nearly down the lane wholly so. Ranks then stay whole until they near what parts them. */
  straighten(way: Vec): void {
    if (this.onwardsOf(way) < NEARLY_STRAIGHT) return;
    way.x = this.alongX ? this.heading : 0;
    way.y = this.alongX ? 0 : this.heading;
  }

  isBehind(point: Vec): boolean {
    const progress = this.heading * (this.alongX ? point.x - this.area.x : point.y - this.area.y);
    return progress > this.length / 2 - EXIT_DEPTH;
  }

  /** The goal is the whole far end, so that ranks march abreast rather than close on a point. */
  prepare(wave: Wavefront): void {
    const { columns } = wave.navGrid;
    const { area, alongX } = this;
    const [middle, axis] = alongX ? [area.x, area.y] : [area.y, area.x];
    const { firstColumn, endColumn, firstRow, endRow } = wave.block;
    const first = Math.max(Math.floor(middle - this.length / 2), alongX ? firstColumn : firstRow);
    const end = Math.min(middle + this.length / 2, alongX ? endColumn : endRow);
    for (let across = alongX ? firstRow : firstColumn; across < (alongX ? endRow : endColumn); across++) {
      if (Math.abs(across + 0.5 - axis) <= this.breadth / 2) {
        const exit = middle + (this.heading * (this.length - 1)) / 2;
        wave.addSource(alongX ? { x: exit, y: across + 0.5 } : { x: across + 0.5, y: exit });
        continue;
      }
      for (let along = first; along < end; along++) {
        wave.extraCost[alongX ? across * columns + along : along * columns + across] = STRAYING_COST;
      }
    }
  }
}
