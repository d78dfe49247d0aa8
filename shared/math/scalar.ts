export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Rises from 0 to 1 over [0, 1], with no slope at either end. */
export function smoothstep(x: number): number {
  const share = clamp(x, 0, 1);
  return share * share * (3 - 2 * share);
}

/** The share of a gap that closes in `seconds`, whatever the frame rate, if half closes in `halfLife`. */
export function approachShare(seconds: number, halfLife: number): number {
  return 1 - 0.5 ** (seconds / halfLife);
}
