export interface Vec {
  x: number;
  y: number;
}

export const ZERO: Readonly<Vec> = { x: 0, y: 0 };
export const RIGHT: Readonly<Vec> = { x: 1, y: 0 };

export function add(a: Vec, b: Vec): Vec {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function subtract(a: Vec, b: Vec): Vec {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function scale(v: Vec, factor: number): Vec {
  return { x: v.x * factor, y: v.y * factor };
}

export function dot(a: Vec, b: Vec): number {
  return a.x * b.x + a.y * b.y;
}

export function length(v: Vec): number {
  return Math.sqrt(v.x * v.x + v.y * v.y);
}

export function distance(a: Vec, b: Vec): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** The unit vector along `v`, or `tieBreak` where `v` is too short to have a direction. */
export function normalize(v: Vec, tieBreak: Vec = ZERO): Vec {
  const size = length(v);
  return size > 1e-9 ? scale(v, 1 / size) : { x: tieBreak.x, y: tieBreak.y };
}

export function clampLength(v: Vec, max: number): Vec {
  const size = length(v);
  return scale(v, size > max ? max / size : 1);
}

export function rotate(v: Vec, angle: number): Vec {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return { x: v.x * cos - v.y * sin, y: v.x * sin + v.y * cos };
}

export function fromAngle(angle: number, size = 1): Vec {
  return { x: Math.cos(angle) * size, y: Math.sin(angle) * size };
}

export function angleOf(v: Vec): number {
  return Math.atan2(v.y, v.x);
}

export function lerpVec(from: Vec, to: Vec, share: number): Vec {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * The engine writes a number in place only if no object of the same shape has ever held anything else there, and
 * schemas have literals of `x` and `y` that do. A class has a shape of its own.
 */
class ScratchVec {
  x = 0.5;
  y = 0.5;
}

/** A vector for a hot loop to write into, in place of allocating. It starts with fractions, as it will go on. */
export function scratchVec(): Vec {
  return new ScratchVec();
}
