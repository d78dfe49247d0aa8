import type { Vec } from "@nexusfall/shared/math/vec";
import { OVERLAPPING } from "../agents.ts";
import type { CrowdData } from "../crowd-data.ts";

const THROW_SPEED = 13;
/** A thrown agent cannot be thrown again for this long, and is off its feet for the first part of it. */
const THROWN_SECONDS = 1.1;
const AIRBORNE_SECONDS = 0.4;

/** False, changing nothing, if it was thrown only a moment ago. An agent on hold stays where it is. */
export function throwAgent(
  { agents, time }: CrowdData,
  id: number,
  direction: Vec,
  speed = THROW_SPEED,
): boolean {
  if (agents.thrownUntil[id] > time) return false;
  agents.thrownUntil[id] = time + THROWN_SECONDS;
  if (agents.hold[id]) return true;
  agents.unsettle(id);
  agents.airborne[id] = 1;
  agents.velocityX[id] = direction.x * speed;
  agents.velocityY[id] = direction.y * speed;
  return true;
}

/** Lands an agent that has been in the air for long enough. It may come down on another. */
export function flyOn({ agents, time }: CrowdData, id: number): void {
  if (!agents.airborne[id]) return;
  agents.overlapping[id] = OVERLAPPING;
  agents.airborne[id] = +(agents.thrownUntil[id] - time > THROWN_SECONDS - AIRBORNE_SECONDS);
}
