import { scratchCircle } from "@nexusfall/shared/math/shapes";
import { scratchVec } from "@nexusfall/shared/math/vec";
import { NONE } from "../agents.ts";
import type { CrowdData } from "../crowd-data.ts";
import type { AttackSlots } from "../navigation/attack-slots.ts";
import { CLEARANCE_STEP } from "../navigation/solids.ts";
import type { ProposedSteps } from "./proposed-steps.ts";

/** Keeps steps out of walls and objectives, and inside the arena. */
export class WallContacts {
  /** The movers that are near something solid. */
  private readonly nearWalls: Int32Array;
  private nearWallsCount = 0;
  private readonly body = scratchCircle();
  private readonly end = scratchVec();

  constructor(
    private readonly crowd: CrowdData,
    private readonly steps: ProposedSteps,
    /** By objective; none for a steering that lets agents stop where they will. */
    private readonly attackSlots: readonly AttackSlots[],
  ) {
    this.nearWalls = new Int32Array(crowd.agents.capacity);
  }

  /** Looks at the movers from `first` on, and says how many there are: contacts wake more. */
  findNearWalls(first: number): number {
    const { solids, standard } = this.crowd;
    const { x, y, radius } = this.crowd.agents;
    const { movers, count, airborne, longestStep } = this.steps;
    const { nearWalls } = this;
    let found = first === 0 ? 0 : this.nearWallsCount;
    for (let index = first; index < count; index++) {
      const id = movers[index];
      const clearance = solids.clearanceOf(x[id] | 0, y[id] | 0) * CLEARANCE_STEP;
      nearWalls[found] = id;
      // The reach takes in the ring of attack slots round an objective.
      found += +(clearance < radius[id] + longestStep + standard.reach) | airborne[id];
    }
    this.nearWallsCount = found;
    return count;
  }

  keepOut(): void {
    const { agents, solids } = this.crowd;
    const { body, end, nearWalls, nearWallsCount } = this;
    const { x, y } = this.steps;
    for (let index = 0; index < nearWallsCount; index++) {
      const id = nearWalls[index];
      body.x = agents.x[id];
      body.y = agents.y[id];
      body.radius = agents.radius[id];
      end.x = x[id];
      end.y = y[id];

      solids.slide(body, end);
      x[id] = body.x;
      y[id] = body.y;
    }
  }

  snapToSlots(): void {
    if (this.attackSlots.length === 0) return;
    const { agents, orders } = this.crowd;
    const { x, y } = this.steps;
    const { end, nearWalls, nearWallsCount } = this;
    for (let index = 0; index < nearWallsCount; index++) {
      const id = nearWalls[index];
      const objective = agents.kind[id] === agents.standardKind ? orders.objectiveOf(id) : NONE;
      if (objective === NONE) continue;
      end.x = x[id];
      end.y = y[id];
      if (!this.attackSlots[objective].admit(end)) continue;
      x[id] = end.x;
      y[id] = end.y;
    }
  }
}
