import { clamp } from "./scalar.ts";
import { add, fromAngle, normalize, RIGHT, rotate, scale, subtract, type Vec } from "./vec.ts";

/** Nearer than this to straight above or below, rounding error would choose the side. */
const TIE = 1e-6;

/** Where the line from `centre` to `flyer` meets the circle, turned by `lead` radians about the centre. */
export function orbitPoint(centre: Vec, flyer: Vec, radius: number, lead: number): Vec {
  return add(centre, rotate(scale(normalize(subtract(flyer, centre), RIGHT), radius), lead));
}

/**
 * The nearest place to `offset` that is `distance` away and within `sector` radians of level.
 * With no side to prefer, it takes the side that `tieBreak` points to.
 */
export function stagingOffset(offset: Vec, distance: number, sector: number, tieBreak: Vec): Vec {
  const side = (Math.abs(offset.x) > TIE ? offset.x : tieBreak.x) < 0 ? -1 : 1;
  const { x, y } = fromAngle(clamp(Math.atan2(offset.y, Math.abs(offset.x)), -sector, sector), distance);
  return { x: side * x, y };
}
