import { ANCHORED, MOVING } from "../agents.ts";
import { agentsIn, type CrowdData } from "../crowd-data.ts";

const CHECK_SECONDS = 0.3;
const MIN_PROGRESS = 0.1;
const HIGHEST_FALLBACK = 3;
const REST_SECONDS = 1.5;
const SQUEEZE_SECONDS = 0.6;

/** Every 0.3 s of walking, an agent that has got nowhere raises its fallback level. Progress or standing resets it. */
export function detectStuck(crowd: CrowdData): void {
  const { slots, state, x, y, checkpointX, checkpointY, ticksWalked, fallback } = crowd.agents;
  const checkTicks = Math.round(CHECK_SECONDS * crowd.tickRate);
  for (let id = 0; id < slots; id++) {
    if (state[id] === MOVING && ++ticksWalked[id] < checkTicks) continue;
    const isStuck =
      state[id] === MOVING &&
      (x[id] - checkpointX[id]) ** 2 + (y[id] - checkpointY[id]) ** 2 < MIN_PROGRESS ** 2;
    if (isStuck && fallback[id] === HIGHEST_FALLBACK) giveUp(crowd, id);
    fallback[id] = isStuck ? Math.min(fallback[id] + 1, HIGHEST_FALLBACK) : 0;
    ticksWalked[id] = 0;
    checkpointX[id] = x[id];
    checkpointY[id] = y[id];
  }
}

/**
 * Stuck at every level. In a crowd it rests rather than shove. With open ground just ahead it must be
 * wedged in the mouth of a gap, where resting would hold up everyone for ever, so it squeezes through.
 */
function giveUp(crowd: CrowdData, id: number): void {
  const { x, y, radius, team, desiredX, desiredY, hold, state, farFromTarget, restsUntil, squeezesUntil } =
    crowd.agents;
  const beyond = radius[id] + 0.8;
  const ahead = { x: x[id] + desiredX[id] * beyond, y: y[id] + desiredY[id] * beyond, radius: 0.8 };
  const beside = agentsIn(crowd, { x: x[id], y: y[id], radius: radius[id] + 1 }, team[id]);
  const isBarred = beside.some((ally) => hold[ally] || state[ally] === ANCHORED);
  const isWedged = farFromTarget[id] && !isBarred && agentsIn(crowd, ahead, team[id]).length === 0;
  if (isWedged) squeezesUntil[id] = crowd.time + SQUEEZE_SECONDS;
  else restsUntil[id] = crowd.time + REST_SECONDS;
}
