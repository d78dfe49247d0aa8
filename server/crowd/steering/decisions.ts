import type { Vec } from "@nexusfall/shared/math/vec";
import { scratchVec } from "@nexusfall/shared/math/vec";
import { IDLE, MOVING, NONE } from "../agents.ts";
import type { CrowdData } from "../crowd-data.ts";
import { Guidance } from "../guidance.ts";
import type { Exchanges } from "../movement/exchanges.ts";
import type { Routes } from "../navigation/routes.ts";
import { StaggeredSchedule } from "../staggered-schedule.ts";
import { BasicSteering } from "./basic.ts";
import { ContextSteering } from "./context.ts";
import { Dithering } from "./dithering.ts";
import { FiringLine } from "./firing-line.ts";
import { FlockingSteering } from "./flocking.ts";
import { Jams } from "./jams.ts";
import { PROBE_LENGTH, Probes, STANDING } from "./probes.ts";
import { insist, RightOfWay } from "./right-of-way.ts";
import type { ProbeResult, Steering } from "./steering.ts";
import { detectStuck } from "./stuck.ts";

export type SteeringName = "basic" | "flocking" | "context";

const DECISION_SECONDS = 0.1;
/** An agent whose way is settled decides only on every so many of its turns. */
const TURNS = { sidestepping: 2, cruising: 3, inLane: 4, waiting: 4, marching: 9, queued: 9 };
/** An agent in a column is marching while its pace keeps this share of the column's. */
const IN_STEP = 0.85;
/** For this long after the obstacles at rest change, nobody is queued but in a column, so that all see the new routes. */
const ALERT_SECONDS = 1.5;
/** Held up just short of its place, an agent insists for this long, and as if it were this much nearer. */
const LAST_STEP = { seconds: 0.25, lead: 10 };
const HELD_UP_SPEED = 1.2;

/** An agent's latest decision, kept for the gizmos. */
interface Decision extends ProbeResult {
  desired: Vec;
}

/** Ten times a second, asks guidance where an agent wants to go and steering how to get there. */
export class Decisions {
  /** By agent id, while someone is watching. */
  record: Map<number, Decision> | null = null;
  private readonly schedule: StaggeredSchedule;
  private readonly probes: Probes;
  private readonly guidance: Guidance;
  private readonly steering: Steering;
  private readonly rightOfWay: RightOfWay;
  private readonly firingLine: FiringLine;
  private readonly dithering: Dithering;
  /** Null for a steering that takes no notice of allies in the way. */
  private readonly jams: Jams | null;
  /** The ids of those who decide in this tick. */
  private readonly due: Int32Array;
  private obstacleRevision = 0;
  private alertUntil = 0;
  private readonly aim = scratchVec();

  constructor(
    private readonly crowd: CrowdData,
    private readonly routes: Routes,
    exchanges: Exchanges,
    name: SteeringName,
  ) {
    this.schedule = new StaggeredSchedule(DECISION_SECONDS, crowd.tickRate);
    this.due = new Int32Array(crowd.agents.capacity + 1);
    this.jams = name === "context" ? new Jams(crowd) : null;
    const probes = new Probes(crowd);
    this.probes = probes;
    this.rightOfWay = new RightOfWay(crowd);
    this.firingLine = new FiringLine(crowd, probes, exchanges);
    this.dithering = new Dithering(crowd);
    this.guidance = new Guidance(crowd, routes, name === "context" ? probes : null);
    this.steering = {
      basic: new BasicSteering(),
      flocking: new FlockingSteering(crowd),
      context: new ContextSteering(crowd, probes),
    }[name];
  }

  step(): void {
    const { agents, time } = this.crowd;
    const { state, yieldingUntil, inverseMass, velocityX, velocityY } = agents;
    this.watchObstacles();
    detectStuck(this.crowd, this.schedule);
    this.jams?.step();
    for (const id of this.record?.keys() ?? []) if (inverseMass[id] === 0) this.record?.delete(id);
    const count = this.listDue();
    for (let index = 0; index < count; index++) {
      const id = this.due[index];
      // An ally may have moved it since the list was made.
      if (inverseMass[id] === 0 || this.isStillQueued(id)) continue;
      const wasWalking = state[id] === MOVING;
      if (yieldingUntil[id] <= time) this.decide(id);
      if (velocityX[id] ** 2 + velocityY[id] ** 2 < HELD_UP_SPEED ** 2) this.askForRoom(id, wasWalking);
    }
  }

  /** For one that is due early, because the ally that it waited for has moved: is there another in its way? */
  private isStillQueued(id: number): boolean {
    const { state, turnsToSkip, waitsFor, desiredX, desiredY, toGo } = this.crowd.agents;
    const { probes, aim: way } = this;
    if (turnsToSkip[id] === 0 || state[id] !== IDLE) return false;
    way.x = desiredX[id];
    way.y = desiredY[id];
    if (probes.lookAhead(id, way, Math.min(toGo[id], PROBE_LENGTH)) !== STANDING) return false;
    waitsFor[id] = probes.blocker;
    turnsToSkip[id]--;
    return true;
  }

  private askForRoom(id: number, wasWalking: boolean): void {
    const { agents, time } = this.crowd;
    const { waitsFor, givesWay, state } = agents;
    const isYielding = agents.yieldingUntil[id] > time;
    if (isYielding || agents.insistsUntil[id] > time) {
      if (agents.priorityUntil[id] > time) this.rightOfWay.claim(id);
    } else if (givesWay[id]) {
      if (state[id] === IDLE) this.firingLine.makeRoomFor(id);
    } else if (!this.guidance.desire.queueing) {
      const isHeldUp = state[id] === MOVING ? wasWalking : waitsFor[id] !== NONE && givesWay[waitsFor[id]];
      if (isHeldUp) this.firingLine.letThrough(id);
    }
  }

  private watchObstacles(): void {
    const { agents, time } = this.crowd;
    const { revision } = this.routes.resting;
    if (revision === this.obstacleRevision) return;
    if (time > this.alertUntil) {
      for (let id = 0; id < agents.slots; id++)
        if (!agents.isInColumn(id)) agents.turnsToSkip[id] %= TURNS.waiting;
    }
    this.obstacleRevision = revision;
    this.alertUntil = time + ALERT_SECONDS;
  }

  /** An agent that cannot be moved decides nothing: it is anchored, on hold or gone. */
  private listDue(): number {
    const { slots, alive, state, inverseMass, turnsToSkip, waitsFor } = this.crowd.agents;
    const { due } = this;
    const { ticks } = this.schedule;
    let count = 0;
    for (let id = this.schedule.first(this.crowd.tick); id < slots; id += ticks) {
      const ally = Math.max(waitsFor[id], 0);
      const isLetGo = +(waitsFor[id] !== NONE) & (+(state[ally] === MOVING) | (1 - alive[ally]));
      const isOutOfStep =
        +(turnsToSkip[id] >= TURNS.inLane) & +(state[id] === MOVING) & (1 - this.isMarching(id));
      const skips = +(turnsToSkip[id] > 0) & (1 - (isLetGo | isOutOfStep));
      turnsToSkip[id] -= skips;
      due[count] = id;
      count += +(inverseMass[id] > 0) & (1 - skips);
    }
    return count;
  }

  private decide(id: number): void {
    const { agents } = this.crowd;
    const { aim } = this;
    const { desire } = this.guidance;
    const wasIdle = agents.state[id] === IDLE && !agents.paused[id];
    const wantsToMove = this.guidance.guide(id);
    this.record?.delete(id);
    aim.x = 0;
    aim.y = 0;
    agents.paused[id] = 0;
    agents.waitsFor[id] = NONE;
    if (wantsToMove && !desire.hasPlace) this.dithering.curbSwerves(id, desire);
    agents.desiredX[id] = wantsToMove ? desire.x : 0;
    agents.desiredY[id] = wantsToMove ? desire.y : 0;
    agents.toGo[id] = desire.toGo;
    if (desire.hasPlace && desire.distance < PROBE_LENGTH && (wasIdle || agents.fallback[id] > 0))
      insist(this.crowd, id, desire.toGo - LAST_STEP.lead, LAST_STEP.seconds);
    if (wantsToMove) this.steering.steer(id, desire, aim, this.record && this.note(id));
    if (this.jams && !desire.hasPlace) this.dithering.curbCircles(id, aim);
    agents.aimX[id] = aim.x;
    agents.aimY[id] = aim.y;
    if (aim.x !== 0 || aim.y !== 0) agents.start(id);
    else {
      agents.state[id] = IDLE;
      agents.fallback[id] = 0;
    }
    // Counting from the id spreads those who stopped together over different turns.
    const turn = ((this.crowd.tick / this.schedule.ticks) | 0) + ((id / this.schedule.ticks) | 0);
    const period = this.turnsPerDecision(id, wasIdle);
    agents.turnsToSkip[id] = period - 1 - (turn % period);
  }

  private turnsPerDecision(id: number, wasIdle: boolean): number {
    const { agents, time } = this.crowd;
    const { desire } = this.guidance;
    if (agents.state[id] === IDLE) {
      if (agents.paused[id] || desire.hasPlace) return 1;
      const isQueued = wasIdle && agents.waitsFor[id] !== NONE;
      return isQueued && (time > this.alertUntil || agents.isInColumn(id)) ? TURNS.queued : TURNS.waiting;
    }
    const isSure =
      desire.distance > PROBE_LENGTH && agents.fallback[id] === 0 && agents.insistsUntil[id] <= time;
    if (!isSure || !desire.steady) return 1;
    // Allies on hold are a wall, whose end it must not overshoot.
    if (agents.side[id] !== 0) return agents.holding > 0 ? 1 : TURNS.sidestepping;
    if (agents.lane[id] === NONE) return TURNS.cruising;
    return this.isMarching(id) ? TURNS.marching : TURNS.inLane;
  }

  /** 1 or 0, for a loop without branches. */
  private isMarching(id: number): number {
    const { agents, standard } = this.crowd;
    const { lane, farFromTarget, velocityX, velocityY, aimX, aimY, speed } = agents;
    const pace = velocityX[id] * aimX[id] + velocityY[id] * aimY[id];
    const isInStep = +(pace > IN_STEP * standard.speed) & +(speed[id] <= standard.speed);
    return isInStep & farFromTarget[id] & +(lane[id] !== NONE);
  }

  private note(id: number): Decision {
    const { x, y } = this.guidance.desire;
    const decision = { desired: { x, y }, blocked: 0, chosen: NONE };
    this.record?.set(id, decision);
    return decision;
  }
}
