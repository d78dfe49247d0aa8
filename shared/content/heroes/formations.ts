import { turnBetween } from "../../math/angle.ts";
import { clamp } from "../../math/scalar.ts";

export interface Formation {
  /** How many times as wide as it is deep. */
  aspect: number;
  /** How far its front rank is ahead of its anchor. */
  ahead: number;
  /** How far a rank falls back for each unit of distance from its middle. */
  sweep: number;
}

export const WEDGE: Formation = { aspect: 1.4, ahead: 5, sweep: 0.6 };
export const LINE: Formation = { aspect: 6, ahead: 0, sweep: 0 };

/** Wide enough for a unit to step between two that are at their posts. */
export const POST_SPACING = 1.1;
/** Radians a second by which a wedge wheels towards the aim. */
const WHEEL_SPEED = 0.7;

/** The way that a wedge faces after wheeling for this long. */
export function wheel(facing: number, aim: number, seconds: number): number {
  return facing + clamp(turnBetween(facing, aim), -WHEEL_SPEED * seconds, WHEEL_SPEED * seconds);
}

/** On open ground. */
export function widthOf({ aspect }: Formation, members: number): number {
  return Math.sqrt(members * aspect) * POST_SPACING;
}
