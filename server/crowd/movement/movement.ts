import type { Circle } from "@nexusfall/shared/math/shapes";
import { scratchCircle } from "@nexusfall/shared/math/shapes";
import { ANCHORED, MOVING, OVERLAPPING } from "../agents.ts";
import type { CrowdData } from "../crowd-data.ts";
import type { AgentGrid } from "../grid.ts";
import type { AttackSlots } from "../navigation/attack-slots.ts";
import { Contacts } from "./contacts.ts";
import { Locomotion } from "./locomotion.ts";
import { scatterPiles } from "./piles.ts";
import { ProposedSteps } from "./proposed-steps.ts";
import { RightOfWay } from "./right-of-way.ts";
import { latestLandedThrow } from "./throws.ts";
import { WallContacts } from "./wall-contacts.ts";

const RELAXATIONS = 2;

/** How fast a moving body clears agents out of its way. */
const YIELD_SPEED = 3;
/** A slower step is not worth taking: it would be jitter, and cost bytes on the wire. */
const MIN_SPEED = 0.4;
/** A walker stands its ground against a push that would carry it backwards slower than this. */
const NUDGE_SPEED = 2;

/** Carries out what steering chose: turn, walk, give way, and keep out of walls and of each other. */
export class Movement {
  private readonly steps: ProposedSteps;
  private readonly locomotion: Locomotion;
  private readonly contacts: Contacts;
  private readonly rightOfWay: RightOfWay;
  private readonly wallContacts: WallContacts;
  private readonly body = scratchCircle();

  constructor(
    private readonly crowd: CrowdData,
    attackSlots: readonly AttackSlots[],
  ) {
    this.steps = new ProposedSteps(crowd.agents.capacity);
    this.wallContacts = new WallContacts(crowd, this.steps, attackSlots);
    this.rightOfWay = new RightOfWay(crowd, this.steps);
    this.locomotion = new Locomotion(crowd, this.steps);
    this.contacts = new Contacts(crowd, this.steps);
  }

  /** `covered` holds the ids of the agents that are on their way out of an obstacle. */
  step(covered?: ReadonlyMap<number, unknown>): void {
    this.listMovers();
    if (covered?.size) this.steps.leaveOut(covered.keys());
    this.locomotion.turn();
    this.locomotion.walk();
    for (const body of this.crowd.orders.movingBodies()) {
      for (const grid of this.crowd.grids) this.yieldTo(body, grid);
    }
    this.rightOfWay.cross();
    this.contacts.find();
    this.rightOfWay.claim(this.contacts);
    const checked = this.wallContacts.findNearWalls(0);
    this.wallContacts.keepOut();
    for (let round = 0; round < RELAXATIONS; round++) this.contacts.relax();
    scatterPiles(this.crowd, this.steps);
    this.limitSteps();
    this.wallContacts.findNearWalls(checked);
    this.wallContacts.snapToSlots();
    this.wallContacts.keepOut();
    this.suppressJitter();
    this.contacts.refuseDeepOverlaps();
    this.arrive();
  }

  /** Lists who may move. Nothing pushes an agent that is anchored or on hold. */
  private listMovers(): void {
    const {
      slots,
      alive,
      state,
      hold,
      radius,
      x,
      y,
      velocityX,
      velocityY,
      overlapping,
      thrownUntil,
      squeezesUntil,
    } = this.crowd.agents;
    const { steps } = this;
    const { inverseMass, solid, airborne, awake, movers } = steps;
    const { time, tickRate, standard, agents } = this.crowd;
    steps.longestStep = Math.max(agents.topSpeed, standard.speed) / tickRate;
    const landed = latestLandedThrow(this.crowd);
    let count = 0;
    steps.x.set(x);
    steps.y.set(y);
    for (let id = 0; id < slots; id++) {
      const isFree = +(state[id] !== ANCHORED) & alive[id] & ~hold[id];
      const mayMove =
        +(state[id] === MOVING) | +(velocityX[id] !== 0) | +(velocityY[id] !== 0) | +(overlapping[id] > 0);
      inverseMass[id] = isFree / (radius[id] * radius[id]);
      airborne[id] = +(thrownUntil[id] > landed);
      solid[id] = alive[id] & ~airborne[id] & +(squeezesUntil[id] <= time);
      awake[id] = isFree & mayMove;
      movers[count] = id;
      count += isFree & mayMove;
      overlapping[id] >>= 1;
    }
    steps.count = count;
  }

  private yieldTo(other: Circle, grid: AgentGrid): void {
    const { body, steps } = this;
    const { agents, tickRate } = this.crowd;
    body.x = other.x;
    body.y = other.y;
    body.radius = other.radius + grid.largestRadius;
    for (let index = grid.gather(body) - 1; index >= 0; index--) {
      const id = grid.found[index];
      const dx = steps.x[id] - body.x;
      const dy = steps.y[id] - body.y || 1e-3;
      const distance = Math.sqrt(dx * dx + dy * dy);
      const depth = Math.min(other.radius + agents.radius[id] - distance, YIELD_SPEED / tickRate);
      if (depth <= 0 || steps.inverseMass[id] === 0) continue;
      steps.x[id] += (dx / distance) * depth;
      steps.y[id] += (dy / distance) * depth;
      steps.wake(id);
    }
  }

  /** However it is jostled, an agent on its feet goes no faster than its own walk or the standard one. */
  private limitSteps(): void {
    const { agents, standard, tickRate } = this.crowd;
    const { x: oldX, y: oldY, speed } = agents;
    const { movers, count, x, y, airborne } = this.steps;
    const standardStep = standard.speed / tickRate;
    for (let index = 0; index < count; index++) {
      const id = movers[index];
      const dx = x[id] - oldX[id];
      const dy = y[id] - oldY[id];
      const longest = speed[id] > standard.speed ? speed[id] / tickRate : standardStep;
      if (dx * dx + dy * dy <= 1.001 * longest * longest || airborne[id]) continue;
      const kept = longest / Math.sqrt(dx * dx + dy * dy);
      x[id] = oldX[id] + dx * kept;
      y[id] = oldY[id] + dy * kept;
    }
  }

  /** An agent never steps straight back from its last step, nor creeps: it stands for the tick instead. */
  private suppressJitter(): void {
    const { crowd } = this;
    const { x: oldX, y: oldY, velocityX, velocityY, facingX, facingY, state, overlapping } = crowd.agents;
    const nudge = (NUDGE_SPEED / crowd.tickRate) ** 2;
    const { movers, count, x, y } = this.steps;
    const least = (MIN_SPEED / crowd.tickRate) ** 2;
    for (let index = 0; index < count; index++) {
      const id = movers[index];
      const dx = x[id] - oldX[id];
      const dy = y[id] - oldY[id];
      const isCarriedBack = dx * facingX[id] + dy * facingY[id] < 0 && dx * dx + dy * dy < nudge;
      const isJostle = !overlapping[id] && (state[id] === MOVING ? isCarriedBack : dx * dx + dy * dy < least);
      if (!isJostle && dx * velocityX[id] + dy * velocityY[id] >= 0) continue;
      x[id] = oldX[id];
      y[id] = oldY[id];
    }
  }

  /** An agent's velocity is the step that it really took, so one that is held up stops pressing. */
  private arrive(): void {
    const { crowd } = this;
    const { x, y, velocityX, velocityY, overlapping } = crowd.agents;
    const { movers, count, x: nextX, y: nextY, solid } = this.steps;
    for (let index = 0; index < count; index++) {
      const id = movers[index];
      velocityX[id] = (nextX[id] - x[id]) * crowd.tickRate;
      velocityY[id] = (nextY[id] - y[id]) * crowd.tickRate;
      x[id] = nextX[id];
      y[id] = nextY[id];
      // It may end up inside someone.
      if (!solid[id]) overlapping[id] = OVERLAPPING;
    }
  }
}
