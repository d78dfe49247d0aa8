import { clamp } from "./scalar.ts";
import { distance, dot, lerpVec, subtract, type Vec } from "./vec.ts";

/** x and y are the centre. */
export interface Rect extends Vec {
  width: number;
  height: number;
}

export interface Circle extends Vec {
  radius: number;
}

/** As `scratchVec`. */
export function scratchCircle(): Circle {
  return { x: 0.5, y: 0.5, radius: 0.5 };
}

export function circleAt({ x, y }: Vec, radius: number): Circle {
  return { x, y, radius };
}

/** Zero inside the rectangle. */
export function distanceToRect(point: Vec, rect: Rect): number {
  const dx = Math.max(Math.abs(point.x - rect.x) - rect.width / 2, 0);
  const dy = Math.max(Math.abs(point.y - rect.y) - rect.height / 2, 0);
  return Math.sqrt(dx * dx + dy * dy);
}

export function distanceToSegment(point: Vec, from: Vec, to: Vec): number {
  const along = subtract(to, from);
  const lengthSquared = dot(along, along);
  const share = lengthSquared > 0 ? clamp(dot(subtract(point, from), along) / lengthSquared, 0, 1) : 0;
  return distance(point, lerpVec(from, to, share));
}
