import type { Circle } from "@nexusfall/shared/math/shapes";
import { scratchCircle } from "@nexusfall/shared/math/shapes";
import { MOVING } from "../agents.ts";
import type { CrowdData } from "../crowd-data.ts";
import type { AgentGrid } from "../grid.ts";
import type { AttackSlots } from "../navigation/attack-slots.ts";
import { Contacts } from "./contacts.ts";
import { Locomotion } from "./locomotion.ts";
import { scatterPiles } from "./piles.ts";
import { ProposedSteps } from "./proposed-steps.ts";
import { flyOn } from "./throws.ts";
import { WallContacts } from "./wall-contacts.ts";

/** How fast a moving body clears agents out of its way. */
const YIELD_SPEED = 3;
/** A slower step is not worth taking: it would be jitter, and cost bytes on the wire. */
const MIN_SPEED = 0.4;
/** A walker stands its ground against a push that would carry it backwards slower than this. */
const NUDGE_SPEED = 2;
/** One that has just come to rest neither turns back nor is pushed for this long, or it would be knocked to and fro. */
const SETTLE_SECONDS = 0.11;

/** Carries out what steering chose: turn, walk, give way, and keep out of walls and of each other. */
export class Movement {
  private readonly steps: ProposedSteps;
  private readonly locomotion: Locomotion;
  private readonly contacts: Contacts;
  private readonly walls: WallContacts;
  private readonly unsure: Int32Array;
  private readonly body = scratchCircle();

  constructor(
    private readonly crowd: CrowdData,
    attackSlots: readonly AttackSlots[],
  ) {
    this.steps = new ProposedSteps(crowd.agents);
    this.unsure = new Int32Array(crowd.agents.capacity + 1);
    this.walls = new WallContacts(crowd, this.steps, attackSlots);
    this.locomotion = new Locomotion(crowd, this.steps);
    this.contacts = new Contacts(crowd, this.steps);
  }

  /** `covered` gives the agents that are on their way out of an obstacle. */
  step(covered: Iterable<number>): void {
    const { crowd, steps, walls, contacts } = this;
    steps.begin(covered);
    this.locomotion.walk();
    for (const body of crowd.orders.movingBodies()) {
      for (const grid of crowd.grids) this.yieldTo(body, grid);
    }
    walls.find(0);
    const checked = steps.count;
    walls.keepOut();
    contacts.separate();
    scatterPiles(crowd, steps, walls);
    this.limitSteps();
    walls.find(checked);
    walls.snapToSlots();
    walls.keepOut();
    this.arrive();
    contacts.refuseDeepOverlaps();
    for (let index = 0; index < walls.count; index++) flyOn(crowd, walls.ids[index]);
  }

  private yieldTo(other: Circle, grid: AgentGrid): void {
    const { body, steps } = this;
    const { x, y, radius, inverseMass } = this.crowd.agents;
    body.x = other.x;
    body.y = other.y;
    body.radius = other.radius + grid.largestRadius;
    for (let index = grid.gather(body) - 1; index >= 0; index--) {
      const id = grid.found[index];
      const dx = x[id] - body.x;
      const dy = y[id] - body.y || 1e-3;
      const distance = Math.sqrt(dx * dx + dy * dy);
      const depth = Math.min(other.radius + radius[id] - distance, YIELD_SPEED / this.crowd.tickRate);
      if (depth <= 0 || inverseMass[id] === 0 || steps.ghost[id]) continue;
      x[id] += (dx / distance) * depth;
      y[id] += (dy / distance) * depth;
      steps.wake(id);
    }
  }

  /** However it is jostled, an agent on its feet goes no faster than its own walk or the standard one. */
  private limitSteps(): void {
    const { agents, standard, tickRate } = this.crowd;
    const { x, y, speed, airborne } = agents;
    const { movers, count, fromX, fromY } = this.steps;
    const standardStep = standard.speed / tickRate;
    for (let index = 0; index < count; index++) {
      const id = movers[index];
      const dx = x[id] - fromX[id];
      const dy = y[id] - fromY[id];
      if (dx * dx + dy * dy <= 1.001 * standardStep * standardStep || airborne[id]) continue;
      const kept = Math.min(Math.max(speed[id] / tickRate, standardStep) / Math.sqrt(dx * dx + dy * dy), 1);
      x[id] = fromX[id] + dx * kept;
      y[id] = fromY[id] + dy * kept;
    }
  }

  /**
   * An agent's velocity is the step that it really took, so one that is held up stops pressing.
   * It never steps straight back from its last step, nor creeps: it stands for the tick instead.
   */
  private arrive(): void {
    const { agents, tickRate, time } = this.crowd;
    const { x, y, velocityX, velocityY, facingX, facingY, state } = agents;
    const { steps, unsure } = this;
    const { movers, count, fromX, fromY } = steps;
    let unsureCount = 0;
    // Most walk on as they face and as they went, which needs no second look.
    for (let index = 0; index < count; index++) {
      const id = movers[index];
      const newX = (x[id] - fromX[id]) * tickRate;
      const newY = (y[id] - fromY[id]) * tickRate;
      const oldX = velocityX[id];
      const oldY = velocityY[id];
      const goesOn =
        +(state[id] === MOVING) &
        +(newX * oldX + newY * oldY > 0) &
        +(newX * facingX[id] + newY * facingY[id] >= 0);
      velocityX[id] = oldX + goesOn * (newX - oldX);
      velocityY[id] = oldY + goesOn * (newY - oldY);
      unsure[unsureCount] = id;
      unsureCount += 1 - goesOn;
    }
    const { overlapping, awake, stoppedAt, lastStepX, lastStepY } = agents;
    for (let index = 0; index < unsureCount; index++) {
      const id = unsure[index];
      const newX = (x[id] - fromX[id]) * tickRate;
      const newY = (y[id] - fromY[id]) * tickRate;
      const squared = newX * newX + newY * newY;
      const walks = state[id] === MOVING;
      const isSettling = time - stoppedAt[id] < SETTLE_SECONDS;
      const isJostle = walks
        ? newX * facingX[id] + newY * facingY[id] < 0 && squared < NUDGE_SPEED * NUDGE_SPEED
        : squared < MIN_SPEED * MIN_SPEED || isSettling;
      const turnsBack =
        newX * velocityX[id] + newY * velocityY[id] < 0 ||
        (isSettling && newX * lastStepX[id] + newY * lastStepY[id] < 0);
      if (turnsBack || (isJostle && !overlapping[id])) {
        steps.takeBack(id, time);
        awake[id] = +(walks || overlapping[id] > 0);
      } else {
        velocityX[id] = newX;
        velocityY[id] = newY;
      }
    }
  }
}
