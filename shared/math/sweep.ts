import type { Circle } from "./shapes.ts";
import { dot, subtract, type Vec } from "./vec.ts";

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
