import { TICK_RATE } from "@nexusfall/shared/content/match";
import { TAU } from "@nexusfall/shared/math/angle";
import { clamp } from "@nexusfall/shared/math/scalar";
import { NO_INPUT } from "@nexusfall/shared/motion/hero-step";
import type { InputFrame } from "@nexusfall/shared/protocol/input";
import type { InputAccessor } from "colyseus";
import type { HeroCommand } from "../sim/entities.ts";

/** The longest burst that catches up, in ticks. */
export const MAX_CREDIT = 10;
/** Room for the first input to have been a slow one. */
const OPENING_CREDIT = 3;
/** Inputs that may wait past the budget. Any more would be lag that never drains, so they are dropped. */
const MAX_WAITING = 2;
export const MAX_QUEUED_INPUTS = MAX_CREDIT + MAX_WAITING;

function finiteWithin(value: number, limit: number): number {
  return clamp(value || 0, -limit, limit);
}

export function sanitizeInput(input: HeroCommand): void {
  input.moveX = finiteWithin(input.moveX, 1);
  input.moveY = finiteWithin(input.moveY, 1);
  input.aim = finiteWithin(input.aim, TAU);
  input.aimDistance = finiteWithin(input.aimDistance, Number.MAX_SAFE_INTEGER);
  input.seenTime = finiteWithin(input.seenTime, Number.MAX_SAFE_INTEGER);
}

/**
 * Lets a hero take one step for each tick that passes, whenever the inputs come: a late burst catches up,
 * and a fast sender gains nothing. Credit past the cap is spent standing still, or else holding inputs
 * back would stretch a dash's invulnerability.
 */
export class InputBudget {
  private credit = OPENING_CREDIT;
  private silentTicks = 0;

  /** Call once a tick. */
  draw(queue: InputAccessor<InputFrame>, aim: number): HeroCommand[] {
    const backFromAbsence = queue.size > 0 && this.silentTicks > TICK_RATE;
    this.silentTicks = queue.size > 0 ? 0 : this.silentTicks + 1;
    this.credit = backFromAbsence ? OPENING_CREDIT : this.credit + 1;

    queue.take(queue.size - this.credit - MAX_WAITING);
    const commands: HeroCommand[] = queue.take(this.credit);
    this.credit -= commands.length;
    if (this.credit <= MAX_CREDIT) return commands;
    this.credit--;
    return [{ seenTime: -Infinity, ...NO_INPUT, aim }];
  }
}
