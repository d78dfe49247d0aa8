import type { Circle, Rect } from "@nexusfall/shared/math/shapes";
import { dot, subtract, type Vec } from "@nexusfall/shared/math/vec";

/** Each sweep gives the share of the way from `from` to `to` at which it first touches, or this. */
export const MISS = Number.POSITIVE_INFINITY;

export function sweepCircle(from: Vec, to: Vec, radius: number, circle: Circle): number {
  const way = subtract(to, from);
  const offset = subtract(from, circle);
  const outside = dot(offset, offset) - (radius + circle.radius) ** 2;
  if (outside <= 0) return 0;
  const closing = -dot(offset, way);
  const discriminant = closing ** 2 - dot(way, way) * outside;
  if (closing <= 0 || discriminant < 0) return MISS;
  const share = (closing - Math.sqrt(discriminant)) / dot(way, way);
  return share <= 1 ? share : MISS;
}

export function sweepWalls(from: Vec, to: Vec, walls: readonly Rect[]): number {
  let first = MISS;
  for (const wall of walls) first = Math.min(first, sweepRect(from, to, wall));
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
