import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import type { Circle } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { Battlefield } from "../battlefield.ts";
import { setDirection } from "../navigation/flow-field.ts";
import type { Desire, Steering } from "./steering.ts";

const WEIGHTS = { separation: 1.5, alignment: 0.5, cohesion: 0.3, target: 1 } as const;
const FLOCK_RADIUS = 2;
/** Separation fades to nothing over this gap between two bodies. */
const PERSONAL_SPACE = 0.5;

/** Reynolds's three rules and the pull of the target, summed. Good for groups on the move; blind to blocking. */
export class FlockingSteering implements Steering {
  private readonly flock: Circle = { x: 0.5, y: 0.5, radius: FLOCK_RADIUS };

  constructor(private readonly field: Battlefield) {}

  steer(id: number, desire: Desire, aim: Vec): void {
    const { x, y, radius, velocityX, velocityY, team, kind } = this.field.units;
    const grid = this.field.grids[team[id]];
    this.flock.x = x[id];
    this.flock.y = y[id];
    const count = grid.gather(this.flock);
    const alignment = WEIGHTS.alignment / UNIT_KINDS[kind[id]].speed / (count - 1);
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
