import type { Vec } from "@nexusfall/shared/math/vec";
import { IDLE } from "../agents.ts";
import type { CrowdData } from "../crowd-data.ts";

const THROW_SPEED = 13;
/** A thrown agent cannot be thrown again for this long, and is off its feet for the first part of it. */
const THROWN_SECONDS = 1.1;
const AIRBORNE_SECONDS = 0.4;

/** An agent whose `thrownUntil` is later than this is still in the air. */
export function latestLandedThrow({ time }: CrowdData): number {
  return time + THROWN_SECONDS - AIRBORNE_SECONDS;
}

/** False, changing nothing, if it was thrown only a moment ago. An agent on hold stays where it is. */
export function throwAgent({ agents, time }: CrowdData, id: number, direction: Vec): boolean {
  if (agents.thrownUntil[id] > time) return false;
  agents.thrownUntil[id] = time + THROWN_SECONDS;
  if (agents.hold[id]) return true;
  agents.state[id] = IDLE;
  agents.velocityX[id] = direction.x * THROW_SPEED;
  agents.velocityY[id] = direction.y * THROW_SPEED;
  return true;
}
