import { radians } from "@nexusfall/shared/math/angle";
import { approachShare } from "@nexusfall/shared/math/scalar";
import { MOVING } from "../agents.ts";
import type { CrowdData } from "../crowd-data.ts";
import type { ProposedSteps } from "./proposed-steps.ts";

const TURN_RATE = radians(720);
/** The gap between an agent's velocity and the one that it wants halves this often. */
const PACE_HALF_LIFE = 0.06;
const THROW_HALF_LIFE = 0.12;
/** An agent that is stopping, or has been jostled, stands still below this speed. */
const REST_SPEED = 0.6;

/** How an agent would move if it met nothing: it turns towards its aim, and gathers or loses speed. */
export class Locomotion {
  /** What one tick allows. */
  private readonly limits: { turnCos: number; turnSin: number; walking: number; flying: number };

  constructor(
    private readonly crowd: CrowdData,
    private readonly steps: ProposedSteps,
  ) {
    const seconds = 1 / crowd.tickRate;
    this.limits = {
      turnCos: Math.cos(TURN_RATE * seconds),
      turnSin: Math.sin(TURN_RATE * seconds),
      walking: approachShare(seconds, PACE_HALF_LIFE),
      flying: approachShare(seconds, THROW_HALF_LIFE),
    };
  }

  turn(): void {
    const { state, facingX, facingY, aimX, aimY } = this.crowd.agents;
    const { movers, count } = this.steps;
    const { turnCos, turnSin } = this.limits;
    for (let index = 0; index < count; index++) {
      const id = movers[index];
      if (state[id] !== MOVING) continue;
      const x = facingX[id];
      const y = facingY[id];
      const arrives = x * aimX[id] + y * aimY[id] >= turnCos;
      const sin = x * aimY[id] - y * aimX[id] >= 0 ? turnSin : -turnSin;
      facingX[id] = arrives ? aimX[id] : x * turnCos - y * sin;
      facingY[id] = arrives ? aimY[id] : x * sin + y * turnCos;
    }
  }

  walk(): void {
    const { crowd, steps } = this;
    const { state, speed, velocityX, velocityY, facingX, facingY, aimX, aimY } = crowd.agents;
    const { movers, count, x, y, airborne } = steps;
    const { walking, flying } = this.limits;
    const seconds = 1 / crowd.tickRate;
    for (let index = 0; index < count; index++) {
      const id = movers[index];
      let pace = 0;
      let share = walking;
      if (airborne[id]) share = flying;
      else if (state[id] === MOVING) {
        // It slows in a turn, and stands until it faces within a right angle of its aim.
        pace = speed[id] * Math.max(facingX[id] * aimX[id] + facingY[id] * aimY[id], 0);
      } else if (velocityX[id] ** 2 + velocityY[id] ** 2 < REST_SPEED ** 2) share = 1;
      x[id] += (velocityX[id] + (facingX[id] * pace - velocityX[id]) * share) * seconds;
      y[id] += (velocityY[id] + (facingY[id] * pace - velocityY[id]) * share) * seconds;
    }
  }
}
