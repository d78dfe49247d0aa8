import { MOVING } from "@nexusfall/shared/rules/units";
import type { Battlefield } from "../battlefield.ts";

const CHECK_SECONDS = 0.3;
const LEAST_PROGRESS = 0.1;
/** A unit still stuck at the highest level is hemmed in, and waits this long rather than shove. */
const REST_SECONDS = 1.5;
const HIGHEST_FALLBACK = 3;

/** Every 0.3 s of walking, a unit that has got nowhere raises its fallback level. Progress or standing resets it. */
export function detectStuck({ units, tickRate, time }: Battlefield): void {
  const { slots, state, x, y, checkpointX, checkpointY, ticksWalked, fallback } = units;
  const checkTicks = Math.round(CHECK_SECONDS * tickRate);
  for (let id = 0; id < slots; id++) {
    if (state[id] === MOVING && ++ticksWalked[id] < checkTicks) continue;
    const covered = (x[id] - checkpointX[id]) ** 2 + (y[id] - checkpointY[id]) ** 2;
    const isStuck = state[id] === MOVING && covered < LEAST_PROGRESS ** 2;
    if (isStuck && fallback[id] === HIGHEST_FALLBACK) units.restsUntil[id] = time + REST_SECONDS;
    fallback[id] = isStuck ? Math.min(fallback[id] + 1, HIGHEST_FALLBACK) : 0;
    ticksWalked[id] = 0;
    checkpointX[id] = x[id];
    checkpointY[id] = y[id];
  }
}
