import { scratchCircle } from "@nexusfall/shared/math/shapes";
import { scratchVec, type Vec } from "@nexusfall/shared/math/vec";
import { ANCHORED } from "../agents.ts";
import type { CrowdData } from "../crowd-data.ts";
import { setDirection } from "../navigation/flow-field.ts";

const YIELD_SECONDS = 0.45;
/** An ally nearer than this, edge to edge, is asked to make way. */
const NEAR = 0.15;
/** The cosines, off a walker's way, beyond which an ally is behind it, and within which it is in front. */
const BEHIND = -0.3;
const IN_FRONT = 0.5;

/** For a while an agent goes straight on, and allies of a higher `priority` number make way. */
export function insist({ agents, time }: CrowdData, id: number, priority: number, seconds: number): void {
  agents.insistsUntil[id] = time + seconds;
  agents.priorityUntil[id] = time + seconds;
  agents.priority[id] = priority;
  agents.turnsToSkip[id] = 0;
}

/** Sets an agent walking one way for a while, whatever it was doing. It decides nothing until the time is up. */
export function sendAside({ agents, time }: CrowdData, id: number, way: Vec, seconds: number): void {
  if (agents.state[id] === ANCHORED) agents.release(id);
  agents.start(id);
  agents.aimX[id] = way.x;
  agents.aimY[id] = way.y;
  agents.turnsToSkip[id] = 0;
  agents.yieldingUntil[id] = time + seconds;
  agents.insistsUntil[id] = 0;
  agents.priorityUntil[id] = 0;
}

/** Has allies step out of the way of a jam's head, and those in their way in turn. */
export class RightOfWay {
  private readonly area = scratchCircle();
  private readonly way = scratchVec();

  constructor(private readonly crowd: CrowdData) {}

  /** For an agent that is held up while it insists, or while it makes way for one that does. */
  claim(id: number): void {
    const { agents, grids, time } = this.crowd;
    const { givesWay, insistsUntil, yieldingUntil, priority, priorityUntil, hold, state } = agents;
    const { area } = this;
    const grid = grids[agents.team[id]];
    area.x = agents.x[id];
    area.y = agents.y[id];
    area.radius = agents.radius[id] + grid.largestRadius + NEAR;
    for (let index = grid.gather(area) - 1; index >= 0; index--) {
      const ally = grid.found[index];
      const isFixed =
        state[ally] === ANCHORED ? hold[ally] || !givesWay[ally] : agents.inverseMass[ally] === 0;
      const isTaken =
        Math.max(yieldingUntil[ally], insistsUntil[ally]) > time &&
        priorityUntil[ally] > time &&
        priority[ally] <= priority[id];
      if (isFixed || isTaken || !this.findWayAside(id, ally)) continue;
      sendAside(this.crowd, ally, this.way, YIELD_SECONDS);
      priority[ally] = priority[id];
      priorityUntil[ally] = priorityUntil[id];
    }
  }

  /** One in front leaves the line on a slant, and one beside the head backs out. False if the ally is not in the way. */
  private findWayAside(id: number, ally: number): boolean {
    const { x, y, radius, aimX, aimY, insistsUntil } = this.crowd.agents;
    const { way } = this;
    const dx = x[ally] - x[id];
    const dy = y[ally] - y[id];
    if (dx * dx + dy * dy > (radius[id] + radius[ally] + NEAR) ** 2 || !setDirection(way, dx, dy))
      return false;
    const along = way.x * aimX[id] + way.y * aimY[id];
    const slant = way.y * aimX[id] - way.x * aimY[id] >= 0 ? 0.5 : -0.5;
    if (along >= IN_FRONT) return setDirection(way, way.x - slant * aimY[id], way.y + slant * aimX[id]);
    if (insistsUntil[id] <= this.crowd.time) return along > 0;
    return along >= BEHIND && setDirection(way, way.x - 1.5 * aimX[id], way.y - 1.5 * aimY[id]);
  }
}
