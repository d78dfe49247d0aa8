import { MOVING } from "../agents.ts";
import type { CrowdData } from "../crowd-data.ts";
import type { StaggeredSchedule } from "../staggered-schedule.ts";

const CHECK_SECONDS = 0.3;
const MIN_PROGRESS = 0.1;
const HIGHEST_FALLBACK = 3;
/** Stuck at every level, an agent rests for this long rather than shove. */
const REST_SECONDS = 1.5;

/** Every 0.3 s of walking, an agent that has got nowhere raises its fallback level. Progress resets it. */
export function detectStuck({ agents, tick, time, tickRate }: CrowdData, turns: StaggeredSchedule): void {
  const { slots, state, x, y, checkpointX, checkpointY, ticksWalked, fallback, restsUntil, hasGivenUp } =
    agents;
  const checkTicks = Math.round(CHECK_SECONDS * tickRate);
  for (let id = turns.first(tick); id < slots; id += turns.ticks) {
    if (state[id] !== MOVING) continue;
    ticksWalked[id] += turns.ticks;
    if (ticksWalked[id] < checkTicks) continue;
    const isStuck = (x[id] - checkpointX[id]) ** 2 + (y[id] - checkpointY[id]) ** 2 < MIN_PROGRESS ** 2;
    if (isStuck && fallback[id] === HIGHEST_FALLBACK) restsUntil[id] = time + REST_SECONDS;
    hasGivenUp[id] = +isStuck & (hasGivenUp[id] | +(fallback[id] > 0));
    fallback[id] = isStuck ? Math.min(fallback[id] + 1, HIGHEST_FALLBACK) : 0;
    ticksWalked[id] = 0;
    checkpointX[id] = x[id];
    checkpointY[id] = y[id];
  }
}
