import { clamp } from "./scalar.ts";

/** Chosen so that both pieces have the slope 5.61 where they join. */
const LANDING_EXPONENT = 5.61 / 0.995;

/** How far along its line a charge is, given the share of its time: a small pull back, then a lunge to 1. */
export function chargeCurve(share: number): number {
  const x = clamp(share, 0, 1);
  return x < 0.5 ? 14.4 * x ** 3 - 5.19 * x ** 2 : 1 - 0.4975 * (2 * (1 - x)) ** LANDING_EXPONENT;
}
