import type { Vec } from "./vec.ts";

export interface SplinePoint {
  position: Vec;
  /** Per interval between points. */
  velocity: Vec;
}

/**
 * The Catmull-Rom spline between the middle two of four evenly timed points. It passes through every
 * point, and its velocity is the same on both sides of each.
 */
export function catmullRom(points: readonly [Vec, Vec, Vec, Vec], share: number): SplinePoint {
  const [x, speedX] = alongAxis(points, "x", share);
  const [y, speedY] = alongAxis(points, "y", share);
  return { position: { x, y }, velocity: { x: speedX, y: speedY } };
}

function alongAxis(points: readonly Vec[], axis: keyof Vec, share: number): [number, number] {
  const [before, from, to, after] = points.map((point) => point[axis]);
  const linear = (to - before) / 2;
  const square = before - 2.5 * from + 2 * to - after / 2;
  const cubic = (after - before) / 2 + 1.5 * (from - to);
  return [
    from + share * (linear + share * (square + share * cubic)),
    linear + share * (2 * square + share * 3 * cubic),
  ];
}
