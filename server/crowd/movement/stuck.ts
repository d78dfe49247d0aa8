import { ATTACKING, MOVING } from "@nexusfall/shared/content/units";
import type { Battlefield } from "../battlefield.ts";
import { unitsIn } from "../blows.ts";

const CHECK_SECONDS = 0.3;
const MIN_PROGRESS = 0.1;
const HIGHEST_FALLBACK = 3;
const REST_SECONDS = 1.5;
const SQUEEZE_SECONDS = 0.6;

/** Every 0.3 s of walking, a unit that has got nowhere raises its fallback level. Progress or standing resets it. */
export function detectStuck(field: Battlefield): void {
  const { slots, state, x, y, checkpointX, checkpointY, ticksWalked, fallback } = field.units;
  const checkTicks = Math.round(CHECK_SECONDS * field.tickRate);
  for (let id = 0; id < slots; id++) {
    if (state[id] === MOVING && ++ticksWalked[id] < checkTicks) continue;
    const isStuck =
      state[id] === MOVING &&
      (x[id] - checkpointX[id]) ** 2 + (y[id] - checkpointY[id]) ** 2 < MIN_PROGRESS ** 2;
    if (isStuck && fallback[id] === HIGHEST_FALLBACK) giveUp(field, id);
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
function giveUp(field: Battlefield, id: number): void {
  const { x, y, radius, team, desiredX, desiredY, hold, state, farFromTarget, restsUntil, squeezesUntil } =
    field.units;
  const beyond = radius[id] + 0.8;
  const ahead = { x: x[id] + desiredX[id] * beyond, y: y[id] + desiredY[id] * beyond, radius: 0.8 };
  const beside = unitsIn(field, { x: x[id], y: y[id], radius: radius[id] + 1 }, team[id]);
  const isBarred = beside.some((ally) => hold[ally] || state[ally] === ATTACKING);
  const isWedged = farFromTarget[id] && !isBarred && unitsIn(field, ahead, team[id]).length === 0;
  if (isWedged) squeezesUntil[id] = field.time + SQUEEZE_SECONDS;
  else restsUntil[id] = field.time + REST_SECONDS;
}
