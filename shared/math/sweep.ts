import type { Circle } from "./shapes.ts";
import type { Vec } from "./vec.ts";

/** Each sweep gives the share of the way from `from` to `to` at which it first touches, or this. */
export const MISS = Number.POSITIVE_INFINITY;

export function sweepCircle(from: Vec, to: Vec, radius: number, circle: Circle): number {
  const wayX = to.x - from.x;
  const wayY = to.y - from.y;
  const offsetX = from.x - circle.x;
  const offsetY = from.y - circle.y;
  const outside = offsetX * offsetX + offsetY * offsetY - (radius + circle.radius) ** 2;
  if (outside <= 0) return 0;
  const closing = -(offsetX * wayX + offsetY * wayY);
  const waySquared = wayX * wayX + wayY * wayY;
  const discriminant = closing ** 2 - waySquared * outside;
  if (closing <= 0 || discriminant < 0) return MISS;
  const share = (closing - Math.sqrt(discriminant)) / waySquared;
  return share <= 1 ? share : MISS;
}
