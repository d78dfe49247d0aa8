// The geometry of walls, for units, shots, bots and scenery alike.

import { clamp } from "./scalar.ts";
import type { Circle, Rect } from "./shapes.ts";
import { distanceToRect } from "./shapes.ts";
import { MISS } from "./sweep.ts";
import type { Vec } from "./vec.ts";

/** A box with rounded corners. A wall has no rounding; a disc is all rounding. */
export interface Solid extends Vec {
  halfWidth: number;
  halfHeight: number;
  rounding: number;
}

/** A body resting on a solid overlaps it by rounding error alone. */
const RESTING_DEPTH = 1e-7;
/** A sweep that starts against a corner may graze it by this much. */
const GRAZE = 0.02;

export function solidRect({ x, y, width, height }: Rect): Solid {
  return { x, y, halfWidth: width / 2, halfHeight: height / 2, rounding: 0 };
}

export function solidCircle({ x, y, radius }: Circle): Solid {
  return { x, y, halfWidth: 0, halfHeight: 0, rounding: radius };
}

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

/** Whether `pushOutOf` would move the body. */
export function overlaps(solid: Solid, body: Circle): boolean {
  return pushOutOf(solid, { x: body.x, y: body.y, radius: body.radius });
}

export function gapBetween(a: Solid, b: Solid): number {
  const width = 2 * (a.halfWidth + b.halfWidth);
  const height = 2 * (a.halfHeight + b.halfHeight);
  return distanceToRect(a, { x: b.x, y: b.y, width, height }) - a.rounding - b.rounding;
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

/** The share of the way at which a point that moves from `from` to `to` first enters a wall, or `MISS`. */
export function sweepWalls(from: Vec, to: Vec, walls: readonly Rect[]): number {
  let first = MISS;
  const { x, y } = from;
  const spanX = Math.abs(to.x - x);
  const spanY = Math.abs(to.y - y);
  for (const wall of walls) {
    const isFar = Math.abs(wall.x - x) > wall.width + spanX || Math.abs(wall.y - y) > wall.height + spanY;
    if (!isFar) first = Math.min(first, sweepRect(from, to, wall));
  }
  return first;
}

/** The line is inside the rectangle while it is between both pairs of its sides. */
function sweepRect(from: Vec, to: Vec, rect: Rect): number {
  const perX = 1 / (to.x - from.x);
  const perY = 1 / (to.y - from.y);
  const left = (rect.x - rect.width / 2 - from.x) * perX;
  const right = (rect.x + rect.width / 2 - from.x) * perX;
  const top = (rect.y - rect.height / 2 - from.y) * perY;
  const bottom = (rect.y + rect.height / 2 - from.y) * perY;
  const enters = Math.max(0, Math.min(left, right), Math.min(top, bottom));
  const leaves = Math.min(1, Math.max(left, right), Math.max(top, bottom));
  return enters <= leaves ? enters : MISS;
}
