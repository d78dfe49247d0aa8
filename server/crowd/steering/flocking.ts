import { scratchCircle } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { CrowdData } from "../crowd-data.ts";
import { setDirection } from "../navigation/flow-field.ts";
import type { Desire, Steering } from "./steering.ts";

const WEIGHTS = { separation: 1.5, alignment: 0.5, cohesion: 0.3, target: 1 } as const;
const FLOCK_RADIUS = 2;
/** Separation fades to nothing over this gap between two bodies. */
const PERSONAL_SPACE = 0.5;

/** Reynolds's three rules and the pull of the target, summed. Good for groups on the move; blind to blocking. */
export class FlockingSteering implements Steering {
  private readonly flock = scratchCircle();

  constructor(private readonly crowd: CrowdData) {}

  steer(id: number, desire: Desire, aim: Vec): void {
    const { x, y, radius, velocityX, velocityY, team, speed } = this.crowd.agents;
    const grid = this.crowd.grids[team[id]];
    this.flock.x = x[id];
    this.flock.y = y[id];
    this.flock.radius = FLOCK_RADIUS;
    const count = grid.gather(this.flock);
    const alignment = WEIGHTS.alignment / speed[id] / (count - 1);
    const cohesion = WEIGHTS.cohesion / FLOCK_RADIUS / (count - 1);
    let sumX = WEIGHTS.target * desire.x;
    let sumY = WEIGHTS.target * desire.y;
    for (let index = 0; index < count; index++) {
      const mate = grid.found[index];
      if (mate === id) continue;
      const dx = x[mate] - x[id];
      const dy = y[mate] - y[id];
      const distance = Math.sqrt(dx * dx + dy * dy) + 1e-6;
      const closeness = Math.max(1 - (distance - radius[id] - radius[mate]) / PERSONAL_SPACE, 0);
      const separation = (WEIGHTS.separation * closeness) / distance;
      sumX += (cohesion - separation) * dx + alignment * velocityX[mate];
      sumY += (cohesion - separation) * dy + alignment * velocityY[mate];
    }
    if (!setDirection(aim, sumX, sumY)) setDirection(aim, desire.x, desire.y);
  }
}
