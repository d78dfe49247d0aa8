import type { Vec } from "@nexusfall/shared/math/vec";
import { scratchVec } from "@nexusfall/shared/math/vec";
import { ANCHORED, IDLE, MOVING, NONE } from "../agents.ts";
import { agentsIn, type CrowdData } from "../crowd-data.ts";
import { Guidance } from "../guidance.ts";
import { setDirection } from "../navigation/flow-field.ts";
import type { Routes } from "../navigation/routes.ts";
import { StaggeredSchedule } from "../staggered-schedule.ts";
import { BasicSteering } from "./basic.ts";
import { ContextSteering } from "./context.ts";
import { FlockingSteering } from "./flocking.ts";
import { PROBE_LENGTH, Probes } from "./probes.ts";
import type { Desire, ProbeResult, Steering } from "./steering.ts";

export type SteeringName = "basic" | "flocking" | "context";

const DECISION_SECONDS = 0.1;
/** The cosine of a sharp change of mind. Two within this time, in a crowd, are dithering. */
const SWERVE = 0.35;
const DITHER_SECONDS = 2;
/** An agent that waits, or has a long clear way ahead, decides only on every so many of its turns. */
const WAITING_TURNS = 4;
const CRUISING_TURNS = 3;

/** An agent's latest decision, kept for the gizmos. */
interface Decision extends ProbeResult {
  desired: Vec;
}

/** Ten times a second, asks guidance where an agent wants to go and steering how to get there. */
export class Decisions {
  /** By agent id, while someone is watching. */
  record: Map<number, Decision> | null = null;
  private readonly schedule: StaggeredSchedule;
  private readonly guidance: Guidance;
  private readonly steering: Steering;
  private readonly aim = scratchVec();

  constructor(
    private readonly crowd: CrowdData,
    routes: Routes,
    name: SteeringName,
  ) {
    this.schedule = new StaggeredSchedule(DECISION_SECONDS, crowd.tickRate);
    const probes = new Probes(crowd);
    this.guidance = new Guidance(crowd, routes, name === "context" ? probes : null);
    this.steering = {
      basic: new BasicSteering(),
      flocking: new FlockingSteering(crowd),
      context: new ContextSteering(crowd, probes),
    }[name];
  }

  step(): void {
    const { slots, alive, state, hold, turnsToSkip } = this.crowd.agents;
    for (let id = this.schedule.first(this.crowd.tick); id < slots; id += this.schedule.ticks) {
      if (!alive[id] || state[id] === ANCHORED || hold[id]) this.record?.delete(id);
      else if (turnsToSkip[id] > 0) turnsToSkip[id]--;
      else this.decide(id);
    }
  }

  private decide(id: number): void {
    const { agents } = this.crowd;
    const { aim } = this;
    const { desire } = this.guidance;
    const wantsToMove = this.guidance.guide(id);
    this.record?.delete(id);
    aim.x = 0;
    aim.y = 0;
    agents.paused[id] = 0;
    if (wantsToMove) this.curbDithering(id, desire);
    agents.desiredX[id] = wantsToMove ? desire.x : 0;
    agents.desiredY[id] = wantsToMove ? desire.y : 0;
    agents.toGo[id] = wantsToMove ? desire.toGo : 0;
    if (agents.yieldingUntil[id] > this.crowd.time) this.stepAside(id);
    else if (wantsToMove) this.steering.steer(id, desire, aim, this.record && this.note(id));
    agents.aimX[id] = aim.x;
    agents.aimY[id] = aim.y;
    agents.state[id] = aim.x === 0 && aim.y === 0 ? IDLE : MOVING;
    // Counting from the id spreads those who stopped together over different turns.
    const turn = ((this.crowd.tick / this.schedule.ticks) | 0) + ((id / this.schedule.ticks) | 0);
    const period = this.turnsPerDecision(id);
    agents.turnsToSkip[id] = period - 1 - (turn % period);
  }

  /** Behind a front, two ways can be about as good. An agent that keeps changing between them waits instead. */
  private curbDithering(id: number, desire: Desire): void {
    const { desiredX, desiredY, side, swervedAt, restsUntil } = this.crowd.agents;
    const { time } = this.crowd;
    const agreement = desire.x * desiredX[id] + desire.y * desiredY[id];
    if (agreement > SWERVE || agreement === 0 || desire.distance < Infinity) return;
    side[id] = 0;
    if (time - swervedAt[id] < DITHER_SECONDS && this.isBehindFront(id))
      restsUntil[id] = time + DITHER_SECONDS / 2;
    swervedAt[id] = time;
  }

  private isBehindFront(id: number): boolean {
    const { agents } = this.crowd;
    const near = agentsIn(
      this.crowd,
      { ...agents.positionOf(id), radius: 2 * PROBE_LENGTH },
      agents.team[id],
    );
    return near.some((ally) => ally !== id && !agents.hold[ally] && agents.state[ally] === IDLE);
  }

  /** An agent that has been asked to make way leaves the line on a slant. */
  private stepAside(id: number): void {
    const { x, y } = this.guidance.desire;
    const side = id % 2 === 0 ? 1 : -1;
    setDirection(this.aim, x - side * y, y + side * x);
  }

  private turnsPerDecision(id: number): number {
    const { desire } = this.guidance;
    if (this.crowd.agents.state[id] === IDLE) return this.crowd.agents.paused[id] ? 1 : WAITING_TURNS;
    const cruises =
      desire.steady &&
      desire.distance > PROBE_LENGTH &&
      this.crowd.agents.side[id] === 0 &&
      this.crowd.agents.fallback[id] === 0;
    return cruises ? CRUISING_TURNS : 1;
  }

  private note(id: number): Decision {
    const { x, y } = this.guidance.desire;
    const decision = { desired: { x, y }, blocked: 0, chosen: NONE };
    this.record?.set(id, decision);
    return decision;
  }
}
