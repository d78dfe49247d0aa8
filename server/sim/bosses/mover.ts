import type { BossPhase, BossTuning } from "@nexusfall/shared/content/boss";
import { add, clampLength, length, normalize, scale, subtract, type Vec } from "@nexusfall/shared/math/vec";
import type { Hazard } from "@nexusfall/shared/motion/hazards";

/** What a pattern asks of the mover for one tick. */
export interface Move {
  phase: BossPhase;
  velocity: Vec;
  /** Set by a path that is smooth by construction, which the limit would only bend. */
  exact?: boolean;
  /** While it winds up: the hazard that it would launch from where this move leaves it. */
  aim?: () => Hazard;
  /** While damage can interrupt it: the share of that damage which has been dealt. */
  strain?: number;
  /** 1 to go under the ground. Otherwise it comes up. */
  depth?: number;
}

/** A pattern, or a part of one. It yields a move each tick, and never touches the boss's position. */
export type Moves<Result = void> = Generator<Move, Result, void>;

/** The rest of the acceleration is left for following a hero who turns meanwhile. */
const BRAKING_SHARE = 0.6;

/** The one place where the boss's velocity changes, and so the reason that it never jumps. */
export function nextVelocity(velocity: Vec, wish: Vec, tuning: BossTuning, seconds: number): Vec {
  return add(velocity, clampLength(subtract(wish, velocity), tuning.acceleration * seconds));
}

/** The fastest velocity that closes `gap` and can still stop at its end without overshooting. */
export function arrivalVelocity(gap: Vec, tuning: BossTuning, seconds: number): Vec {
  const braking = tuning.acceleration * BRAKING_SHARE;
  const halfStep = (braking * seconds) / 2;
  const stoppable = Math.sqrt(2 * braking * length(gap) + halfStep ** 2) - halfStep;
  return scale(normalize(gap), Math.min(tuning.speed, stoppable, length(gap) / seconds));
}
