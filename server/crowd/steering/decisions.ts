import { ATTACKING, IDLE, MOVING, type SteeringName } from "@nexusfall/shared/content/units";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { World } from "../../sim/world.ts";
import type { Battlefield } from "../battlefield.ts";
import { unitsIn } from "../blows.ts";
import { Guidance } from "../guidance.ts";
import { setDirection } from "../navigation/flow-field.ts";
import type { Routes } from "../navigation/routes.ts";
import { Rota } from "../rota.ts";
import { NONE } from "../units.ts";
import { BasicSteering } from "./basic.ts";
import { ContextSteering } from "./context.ts";
import { FlockingSteering } from "./flocking.ts";
import { PROBE_LENGTH, Probes } from "./probes.ts";
import type { Desire, Steering, Verdict } from "./steering.ts";

const DECISION_SECONDS = 0.1;
/** The cosine of a sharp change of mind. Two within this time, in a crowd, are dithering. */
const SWERVE = 0.35;
const DITHER_SECONDS = 2;
/** A unit that waits, or has a long clear way ahead, decides only on every so many of its turns. */
const WAITING_TURNS = 4;
const CRUISING_TURNS = 3;

/** A unit's latest decision, kept for the gizmos. */
export interface Decision extends Verdict {
  desired: Vec;
}

/** Ten times a second, asks guidance where a unit wants to go and steering how to get there. */
export class Decisions {
  /** By unit id, while someone is watching. */
  record: Map<number, Decision> | null = null;
  private readonly rota: Rota;
  private readonly guidance: Guidance;
  private readonly steering: Steering;
  private readonly aim: Vec = { x: 0.5, y: 0.5 };

  constructor(
    private readonly field: Battlefield,
    routes: Routes,
    name: SteeringName,
  ) {
    this.rota = new Rota(DECISION_SECONDS, field.tickRate);
    const probes = new Probes(field);
    this.guidance = new Guidance(field, routes, name === "context" ? probes : null);
    this.steering = {
      basic: new BasicSteering(),
      flocking: new FlockingSteering(field),
      context: new ContextSteering(field, probes),
    }[name];
  }

  step(world: World): void {
    const { slots, alive, state, hold, turnsToSkip } = this.field.units;
    for (let id = this.rota.first(world.tick); id < slots; id += this.rota.ticks) {
      if (!alive[id] || state[id] === ATTACKING || hold[id]) this.record?.delete(id);
      else if (turnsToSkip[id] > 0) turnsToSkip[id]--;
      else this.decide(world, id);
    }
  }

  private decide(world: World, id: number): void {
    const { units } = this.field;
    const { aim } = this;
    const { desire } = this.guidance;
    const wantsToMove = this.guidance.guide(world, id);
    this.record?.delete(id);
    aim.x = 0;
    aim.y = 0;
    units.paused[id] = 0;
    if (wantsToMove) this.curbDithering(id, desire);
    units.desiredX[id] = wantsToMove ? desire.x : 0;
    units.desiredY[id] = wantsToMove ? desire.y : 0;
    units.toGo[id] = wantsToMove ? desire.toGo : 0;
    if (units.yieldingUntil[id] > world.time) this.stepAside(id);
    else if (wantsToMove) this.steering.steer(id, desire, aim, this.record && this.note(id));
    units.aimX[id] = aim.x;
    units.aimY[id] = aim.y;
    units.state[id] = aim.x === 0 && aim.y === 0 ? IDLE : MOVING;
    // Counting from the id spreads those who stopped together over different turns.
    const turn = ((world.tick / this.rota.ticks) | 0) + ((id / this.rota.ticks) | 0);
    const period = this.turnsPerDecision(id);
    units.turnsToSkip[id] = period - 1 - (turn % period);
  }

  /** Behind a front, two ways can be about as good. A unit that keeps changing between them waits instead. */
  private curbDithering(id: number, desire: Desire): void {
    const { desiredX, desiredY, side, swervedAt, restsUntil } = this.field.units;
    const { time } = this.field;
    const agreement = desire.x * desiredX[id] + desire.y * desiredY[id];
    if (agreement > SWERVE || agreement === 0 || desire.distance < Infinity) return;
    side[id] = 0;
    if (time - swervedAt[id] < DITHER_SECONDS && this.isBehindFront(id))
      restsUntil[id] = time + DITHER_SECONDS / 2;
    swervedAt[id] = time;
  }

  private isBehindFront(id: number): boolean {
    const { units } = this.field;
    const near = unitsIn(this.field, { ...units.positionOf(id), radius: 2 * PROBE_LENGTH }, units.team[id]);
    return near.some((ally) => ally !== id && !units.hold[ally] && units.state[ally] === IDLE);
  }

  /** An archer that has been asked to make way leaves the line on a slant. */
  private stepAside(id: number): void {
    const { x, y } = this.guidance.desire;
    const side = id % 2 === 0 ? 1 : -1;
    setDirection(this.aim, x - side * y, y + side * x);
  }

  private turnsPerDecision(id: number): number {
    const { desire } = this.guidance;
    if (this.field.units.state[id] === IDLE) return this.field.units.paused[id] ? 1 : WAITING_TURNS;
    const cruises =
      desire.steady &&
      desire.distance > PROBE_LENGTH &&
      this.field.units.side[id] === 0 &&
      this.field.units.fallback[id] === 0;
    return cruises ? CRUISING_TURNS : 1;
  }

  private note(id: number): Decision {
    const { x, y } = this.guidance.desire;
    const decision = { desired: { x, y }, blocked: 0, chosen: NONE };
    this.record?.set(id, decision);
    return decision;
  }
}
