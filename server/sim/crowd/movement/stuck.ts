import { MOVING } from "@nexusfall/shared/rules/units";
import type { Battlefield } from "../battlefield.ts";

const CHECK_SECONDS = 0.3;
const LEAST_PROGRESS = 0.1;
const HIGHEST_FALLBACK = 3;

/** Every 0.3 s of walking, a unit that has got nowhere raises its fallback level. Progress or standing resets it. */
export function detectStuck({ units, tickRate }: Battlefield): void {
  const { slots, state, x, y, checkpointX, checkpointY, ticksWalked, fallback } = units;
  const checkTicks = Math.round(CHECK_SECONDS * tickRate);
  for (let id = 0; id < slots; id++) {
    if (state[id] === MOVING && ++ticksWalked[id] < checkTicks) continue;
    const covered = (x[id] - checkpointX[id]) ** 2 + (y[id] - checkpointY[id]) ** 2;
    const isStuck = state[id] === MOVING && covered < LEAST_PROGRESS ** 2;
    fallback[id] = isStuck ? Math.min(fallback[id] + 1, HIGHEST_FALLBACK) : 0;
    ticksWalked[id] = 0;
    checkpointX[id] = x[id];
    checkpointY[id] = y[id];
  }
}
