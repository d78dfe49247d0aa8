import type { Terrain } from "@nexusfall/shared/content/terrain";
import { clamp } from "@nexusfall/shared/math/scalar";
import type { Circle } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";

/** A box with rounded corners. A wall has no rounding; a nexus is all rounding. */
export interface Solid extends Vec {
  halfWidth: number;
  halfHeight: number;
  rounding: number;
}

/** A body resting on a solid overlaps it by rounding error alone. */
const RESTING_DEPTH = 1e-7;
/** A sweep that starts against a corner may graze it by this much. */
const GRAZE = 0.02;

/** Moves a body out of a solid by the shortest way, and says whether it had to. */
export function pushOutOf(solid: Solid, body: Circle): boolean {
  const beyondX = Math.abs(body.x - solid.x) - solid.halfWidth;
  const beyondY = Math.abs(body.y - solid.y) - solid.halfHeight;
  const clearance = body.radius + solid.rounding;
  let outX = Math.max(beyondX, 0);
  let outY = Math.max(beyondY, 0);
  const distance = Math.sqrt(outX * outX + outY * outY);
  if (distance >= clearance - RESTING_DEPTH) return false;
  if (distance > 0) {
    outX *= clearance / distance - 1;
    outY *= clearance / distance - 1;
  } else if (beyondX > beyondY) outX = clearance - beyondX;
  else outY = clearance - beyondY;
  body.x += body.x < solid.x ? -outX : outX;
  body.y += body.y < solid.y ? -outY : outY;
  return true;
}

export function gapBetween(a: Solid, b: Solid): number {
  const gapX = Math.max(Math.abs(a.x - b.x) - a.halfWidth - b.halfWidth, 0);
  const gapY = Math.max(Math.abs(a.y - b.y) - a.halfHeight - b.halfHeight, 0);
  return Math.sqrt(gapX * gapX + gapY * gapY) - a.rounding - b.rounding;
}

/** Whether a circle swept along a segment would cross one of the solids, or catch on a corner. */
export function blocksSweep(solids: readonly Solid[], from: Vec, to: Vec, radius: number): boolean {
  if (solids.length === 0) return false;
  const { x: fromX, y: fromY } = from;
  const dx = to.x - fromX;
  const dy = to.y - fromY;
  const lengthSquared = dx * dx + dy * dy + 1e-12;
  for (let index = 0; index < solids.length; index++) {
    const { x, y, halfWidth, halfHeight, rounding } = solids[index];
    const clearance = Math.max(radius + rounding - GRAZE, 0);
    const gapX = Math.abs(x - fromX - dx / 2) - halfWidth - Math.abs(dx) / 2;
    const gapY = Math.abs(y - fromY - dy / 2) - halfHeight - Math.abs(dy) / 2;
    if (gapX > clearance || gapY > clearance) continue;
    const across = Math.abs((x - fromX) * dy - (y - fromY) * dx);
    if (gapX <= 0 && gapY <= 0 && across <= halfWidth * Math.abs(dy) + halfHeight * Math.abs(dx)) return true;
    for (let corner = 0; corner < 4; corner++) {
      const cornerX = x + (corner & 1 ? halfWidth : -halfWidth) - fromX;
      const cornerY = y + (corner & 2 ? halfHeight : -halfHeight) - fromY;
      const share = clamp((cornerX * dx + cornerY * dy) / lengthSquared, 0, 1);
      if ((cornerX - share * dx) ** 2 + (cornerY - share * dy) ** 2 < clearance * clearance) return true;
    }
  }
  return false;
}

/** For any point, a short list that holds every solid within `reach` of it. Lists are made on first use. */
export class SolidIndex {
  private readonly columns: number;
  private readonly rows: number;
  /** For each square bucket, its list's place in `lists`; 0 until it has been asked for. */
  private readonly buckets: Int32Array;
  private readonly lists: Solid[][] = [[], []];

  constructor(
    private readonly solids: readonly Solid[],
    terrain: Terrain,
    private readonly reach: number,
    private readonly bucketSize: number,
  ) {
    this.columns = Math.ceil(terrain.width / bucketSize);
    this.rows = Math.ceil(terrain.height / bucketSize);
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
