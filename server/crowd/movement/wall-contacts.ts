import { scratchCircle } from "@nexusfall/shared/math/shapes";
import { scratchVec } from "@nexusfall/shared/math/vec";
import { NONE } from "../agents.ts";
import type { CrowdData } from "../crowd-data.ts";
import type { AttackSlots } from "../navigation/attack-slots.ts";
import type { ProposedSteps } from "./proposed-steps.ts";

/** Keeps steps out of walls and objectives, and inside the arena. */
export class WallContacts {
  /** The movers that are near something solid, or may be on another agent, as those in the air are. */
  readonly ids: Int32Array;
  count = 0;
  private readonly body = scratchCircle();
  private readonly end = scratchVec();

  constructor(
    private readonly crowd: CrowdData,
    private readonly steps: ProposedSteps,
    /** By objective; none for a steering that lets agents stop where they will. */
    private readonly attackSlots: readonly AttackSlots[],
  ) {
    this.ids = new Int32Array(crowd.agents.capacity + 1);
  }

  /** A step, and the reach, which takes in the ring of attack slots round an objective. */
  private get margin(): number {
    const { agents, standard, tickRate } = this.crowd;
    return Math.max(agents.topSpeed, standard.speed) / tickRate + standard.reach;
  }

  /** Looks at the movers from `first` on. */
  find(first: number): void {
    const { solids, agents } = this.crowd;
    const { radius, overlapping } = agents;
    const { movers, count, fromX, fromY } = this.steps;
    const { ids } = this;
    const { margin } = this;
    let found = first === 0 ? 0 : this.count;
    for (let index = first; index < count; index++) {
      const id = movers[index];
      ids[found] = id;
      found +=
        +(solids.knownClearanceOf(fromX[id] | 0, fromY[id] | 0) < radius[id] + margin) |
        +(overlapping[id] > 0);
    }
    this.count = found;
  }

  keepOut(): void {
    const { agents, solids } = this.crowd;
    const { x, y, radius } = agents;
    const { body, end, ids, count } = this;
    const { fromX, fromY } = this.steps;
    for (let index = 0; index < count; index++) {
      const id = ids[index];
      if (!agents.airborne[id] && solids.clearanceOf(fromX[id] | 0, fromY[id] | 0) > radius[id] + this.margin)
        continue;
      body.x = fromX[id];
      body.y = fromY[id];
      body.radius = radius[id];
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
    const { x, y } = agents;
    const { end, ids, count } = this;
    for (let index = 0; index < count; index++) {
      const id = ids[index];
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
