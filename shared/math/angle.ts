export const TAU = 2 * Math.PI;

/** Its multiples spread evenly round the circle, however many are taken. */
export const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

/** The same direction, in [-π, π). */
export function wrapAngle(angle: number): number {
  return angle - TAU * Math.floor(angle / TAU + 0.5);
}

/** The shortest signed turn from one direction to another. */
export function turnBetween(from: number, to: number): number {
  return wrapAngle(to - from);
}

export function lerpAngle(from: number, to: number, share: number): number {
  return from + turnBetween(from, to) * share;
}
