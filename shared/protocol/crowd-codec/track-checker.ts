import { ATTACKING, UNIT_KINDS } from "../../content/units.ts";
import { TAU } from "../../math/angle.ts";
import { clamp } from "../../math/scalar.ts";
import type { CrowdColumns } from "../crowd-columns.ts";
import { Correction, LAG_STEP, lagXOf, lagYOf, turnStep } from "./format.ts";
import {
  catchUp,
  FULL_HEALTH,
  GRAINS_PER_SPEED_STEP,
  GRAINS_PER_UNIT,
  HEADING_X,
  HEADING_Y,
  HEADINGS,
  MAX_SPEED_STEPS,
  stepOf,
  type Tracks,
} from "./tracks.ts";

/** In grains. One less than 1/8 u, which leaves room for rounding the true position. */
const TOLERANCE = GRAINS_PER_UNIT / 8 - 1;
/** In grains: twice the largest arena. */
const FARTHEST = 2048 * GRAINS_PER_UNIT;
/** In grains a frame, squared. A slower move is jostling and a faster one a teleport: neither is likely to go on. */
const SLOWEST_TRAVEL = (3 * GRAINS_PER_SPEED_STEP) ** 2;
const FASTEST_TRAVEL = (MAX_SPEED_STEPS * GRAINS_PER_SPEED_STEP) ** 2;
/** The cosine of the most by which a standing unit's facing may be off. */
const FACING_TOLERANCE = Math.cos(TAU / 16);
const HEALTH_STEPS = Float64Array.from(UNIT_KINDS, (kind) => FULL_HEALTH / kind.health);

/** Compares the server's units with what clients believe, and works out how to put that right. */
export class TrackChecker {
  private readonly correction = new Correction();
  private readonly marks: Uint8Array;
  /** Where the units really are, in grains, and where they were a frame ago. */
  private x: Int32Array;
  private y: Int32Array;
  private lastX: Int32Array;
  private lastY: Int32Array;

  constructor(private readonly tracks: Tracks) {
    this.marks = new Uint8Array(tracks.capacity);
    this.x = new Int32Array(tracks.capacity);
    this.y = new Int32Array(tracks.capacity);
    this.lastX = new Int32Array(tracks.capacity);
    this.lastY = new Int32Array(tracks.capacity);
  }

  /** Call once a frame. Gives a 1 for each id whose track needs correcting. */
  mark(units: CrowdColumns): Uint8Array {
    [this.x, this.lastX] = [this.lastX, this.x];
    [this.y, this.lastY] = [this.lastY, this.y];
    toGrains(units.slots, units.x, this.x);
    toGrains(units.slots, units.y, this.y);
    this.markStrays(units.slots);
    this.markStanders(units);
    this.markNews(units);
    return this.marks;
  }

  /** For a marked id. The same object each time. */
  correct(units: CrowdColumns, id: number): Correction {
    const { tracks, correction } = this;
    correction.alive = units.alive[id];
    if (correction.alive === 0) return correction;
    correction.generation = units.generation[id];
    correction.health = healthOf(units.health[id], units.kind[id]);
    correction.attacking = Number(units.state[id] === ATTACKING);
    correction.x = this.x[id];
    correction.y = this.y[id];
    const movedX = correction.x - this.lastX[id];
    const movedY = correction.y - this.lastY[id];
    if (tracks.alive[id] === 0 || tracks.generation[id] !== correction.generation) this.planBirth(units, id);
    else if (correction.attacking === 0 && isTravel(movedX, movedY))
      this.planMove(id, headingOf(movedX, movedY), speedOf(movedX, movedY));
    else if (this.facesRight(units, id)) this.planMove(id, tracks.heading[id], 0);
    else this.planMove(id, headingOf(units.facingX[id], units.facingY[id]), 0);
    return correction;
  }

  /** Those whose track would end the frame too far off. */
  private markStrays(slots: number): void {
    const { marks, x, y } = this;
    const { x: trackX, y: trackY, stepX, stepY, lagX, lagY } = this.tracks;
    for (let id = 0; id < slots; id++) {
      const missX = x[id] - trackX[id] - stepX[id] - catchUp(lagX[id]);
      const missY = y[id] - trackY[id] - stepY[id] - catchUp(lagY[id]);
      marks[id] = Number(!isNear(missX, missY));
    }
  }

  /** Those who stand, while their track goes on or faces another way. */
  private markStanders(units: CrowdColumns): void {
    const { marks, x, y, lastX, lastY } = this;
    const { speed, attacking } = this.tracks;
    for (let id = 0, { slots } = units; id < slots; id++) {
      if (attacking[id] === 0 && isTravel(x[id] - lastX[id], y[id] - lastY[id])) continue;
      if (speed[id] > 0 || !this.facesRight(units, id)) marks[id] = 1;
    }
  }

  /** Those who were born, died, were hurt, or began or ceased to attack. An id that stays unused is unmarked. */
  private markNews({ slots, alive, generation, kind, health, state }: CrowdColumns): void {
    const { marks } = this;
    const { alive: wasAlive, generation: oldGeneration, health: oldHealth, attacking } = this.tracks;
    for (let id = 0; id < slots; id++) {
      if (alive[id] === 0) marks[id] = wasAlive[id];
      else if (
        wasAlive[id] === 0 ||
        oldGeneration[id] !== generation[id] ||
        oldHealth[id] !== healthOf(health[id], kind[id]) ||
        attacking[id] !== Number(state[id] === ATTACKING)
      )
        marks[id] = 1;
    }
  }

  private facesRight(units: CrowdColumns, id: number): boolean {
    const heading = this.tracks.heading[id];
    return (
      units.facingX[id] * HEADING_X[heading] + units.facingY[id] * HEADING_Y[heading] >= FACING_TOLERANCE
    );
  }

  private planBirth(units: CrowdColumns, id: number): void {
    const { correction } = this;
    correction.team = units.team[id];
    correction.kind = units.kind[id];
    correction.heading = rounded(headingOf(units.facingX[id], units.facingY[id])) & (HEADINGS - 1);
  }

  private planMove(id: number, wantedHeading: number, speed: number): void {
    const { tracks, correction } = this;
    const step = turnStep(speed, tracks.ageOf(id));
    const turn = wantedHeading - tracks.heading[id];
    correction.speed = speed;
    correction.turn = rounded((turn < -HEADINGS / 2 ? turn + HEADINGS : turn) / step);
    const heading = (tracks.heading[id] + step * correction.turn) & (HEADINGS - 1);
    const missX = correction.x - tracks.x[id] - stepOf(HEADING_X, heading, speed);
    const missY = correction.y - tracks.y[id] - stepOf(HEADING_Y, heading, speed);
    this.planLag(heading, missX, missY);
  }

  /** Takes how far the new course alone would miss the unit by. */
  private planLag(heading: number, missX: number, missY: number): void {
    const { correction } = this;
    // Correcting a unit that has stopped near enough would make it slide.
    const steps = correction.speed === 0 && isNear(missX, missY) ? 0 : 1 / LAG_STEP;
    const along = rounded(steps * (missX * HEADING_X[heading] + missY * HEADING_Y[heading]));
    const across = rounded(steps * (missY * HEADING_X[heading] - missX * HEADING_Y[heading]));
    const isHidden = isNear(
      missX - catchUp(lagXOf(heading, along, across)),
      missY - catchUp(lagYOf(heading, along, across)),
    );
    correction.abrupt = isHidden ? 0 : 1;
    correction.lagAlong = isHidden ? along : rounded(missX / LAG_STEP);
    correction.lagAcross = isHidden ? across : rounded(missY / LAG_STEP);
  }
}

/** Quicker than `Math.round`, and never NaN. */
function rounded(value: number): number {
  return Math.floor(value + 0.5) | 0;
}

function toGrains(slots: number, coordinates: ArrayLike<number>, grains: Int32Array): void {
  for (let id = 0; id < slots; id++) {
    grains[id] = clamp(rounded(coordinates[id] * GRAINS_PER_UNIT), -FARTHEST, FARTHEST);
  }
}

function healthOf(health: number, kind: number): number {
  return clamp(Math.ceil(health * HEALTH_STEPS[kind]) | 0, 1, FULL_HEALTH);
}

/** In headings, not rounded, within half a turn of 0. */
function headingOf(x: number, y: number): number {
  return Math.atan2(y, x) * (HEADINGS / TAU);
}

function speedOf(x: number, y: number): number {
  return rounded(Math.sqrt(x * x + y * y) / GRAINS_PER_SPEED_STEP);
}

function isTravel(x: number, y: number): boolean {
  const squared = x * x + y * y;
  return squared >= SLOWEST_TRAVEL && squared <= FASTEST_TRAVEL;
}

function isNear(x: number, y: number): boolean {
  return x * x + y * y <= TOLERANCE * TOLERANCE;
}
