import { radians } from "@nexusfall/shared/math/angle";
import { approachShare } from "@nexusfall/shared/math/scalar";
import { MOVING, NONE } from "../agents.ts";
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

  /** Takes each mover its step. */
  walk(): void {
    const { crowd, steps } = this;
    const { x, y, state, speed, airborne, velocityX, velocityY, facingX, facingY, aimX, aimY } = crowd.agents;
    const { lane, farFromTarget } = crowd.agents;
    const columnSpeed = crowd.standard.speed;
    const { movers, count } = steps;
    const { turnCos, turnSin, walking, flying } = this.limits;
    const seconds = 1 / crowd.tickRate;
    for (let index = 0; index < count; index++) {
      const id = movers[index];
      const oldX = velocityX[id];
      const oldY = velocityY[id];
      let wantedX = 0;
      let wantedY = 0;
      let share = walking;
      if (airborne[id]) share = flying;
      else if (state[id] === MOVING) {
        const towardsX = aimX[id];
        const towardsY = aimY[id];
        const fromX = facingX[id];
        const fromY = facingY[id];
        let headingX = towardsX;
        let headingY = towardsY;
        // A column that keeps one pace holds its ranks, where the quick would jostle past the slow.
        let pace = Math.max(speed[id], columnSpeed * (farFromTarget[id] & +(lane[id] !== NONE)));
        if (fromX * towardsX + fromY * towardsY < turnCos) {
          const sin = fromX * towardsY - fromY * towardsX >= 0 ? turnSin : -turnSin;
          headingX = fromX * turnCos - fromY * sin;
          headingY = fromX * sin + fromY * turnCos;
          // It slows in a turn, and stands until it faces within a right angle of its aim.
          pace *= Math.max(headingX * towardsX + headingY * towardsY, 0);
        }
        facingX[id] = headingX;
        facingY[id] = headingY;
        wantedX = headingX * pace;
        wantedY = headingY * pace;
      } else if (oldX * facingX[id] + oldY * facingY[id] < REST_SPEED) share = 1;
      x[id] += (oldX + (wantedX - oldX) * share) * seconds;
      y[id] += (oldY + (wantedY - oldY) * share) * seconds;
    }
  }
}
