import { ATTACKING, UNIT_KINDS } from "../../content/units.ts";
import { TAU } from "../../math/angle.ts";
import { clamp } from "../../math/scalar.ts";
import type { CrowdColumns } from "../crowd-columns.ts";
import { Correction, LAG_STEP } from "./format.ts";
import {
  catchUp,
  FULL_HEALTH,
  GRAINS_PER_UNIT,
  HEADING_X,
  HEADING_Y,
  HEADINGS,
  MAX_SPEED_STEPS,
  SPEED_STEP,
  type Track,
} from "./track.ts";

/** In grains. One less than 1/8 u, which leaves room for rounding the true position. */
const TOLERANCE = GRAINS_PER_UNIT / 8 - 1;
/** In grains: twice the largest arena. */
const FARTHEST = 2048 * GRAINS_PER_UNIT;
const GRAINS_PER_SPEED_STEP = SPEED_STEP * GRAINS_PER_UNIT;
/** In grains a frame. A slower move is jostling and a faster one a teleport: neither is likely to go on. */
const SLOWEST_TRAVEL = 3 * GRAINS_PER_SPEED_STEP;
const FASTEST_TRAVEL = MAX_SPEED_STEPS * GRAINS_PER_SPEED_STEP;
/** The cosine of the most by which a standing unit's facing may be off. */
const FACING_TOLERANCE = Math.cos(TAU / 16);
const HEALTH_STEPS = UNIT_KINDS.map((kind) => FULL_HEALTH / kind.health);

/** Compares the server's units with what clients believe, and works out how to put that right. */
export class TrackChecker {
  readonly correction = new Correction();
  private readonly lastX: Int32Array;
  private readonly lastY: Int32Array;

  constructor(capacity: number) {
    this.lastX = new Int32Array(capacity);
    this.lastY = new Int32Array(capacity);
  }

  /** Call once a frame for each id. Says whether its track needs correcting, and if so fills `correction`. */
  check(units: CrowdColumns, id: number, track: Track): boolean {
    const { correction } = this;
    correction.alive = units.alive[id] !== 0;
    if (!correction.alive) return track.alive;

    const born = !track.alive || track.generation !== units.generation[id];
    const x = grainsOf(units.x[id]);
    const y = grainsOf(units.y[id]);
    const movedX = born ? 0 : x - this.lastX[id];
    const movedY = born ? 0 : y - this.lastY[id];
    this.lastX[id] = x;
    this.lastY[id] = y;
    const moved = Math.sqrt(movedX * movedX + movedY * movedY);
    const attacking = units.state[id] === ATTACKING;
    const travelling = !attacking && moved >= SLOWEST_TRAVEL && moved <= FASTEST_TRAVEL;
    const health = clamp(Math.ceil(units.health[id] * HEALTH_STEPS[units.kind[id]]) | 0, 1, FULL_HEALTH);
    const isRight =
      !born &&
      health === track.health &&
      attacking === track.attacking &&
      (travelling || standsFacing(track, units.facingX[id], units.facingY[id])) &&
      isNear(
        x - track.x - track.stepX - catchUp(track.lagX),
        y - track.y - track.stepY - catchUp(track.lagY),
      );
    if (isRight) return false;

    correction.generation = units.generation[id];
    correction.team = units.team[id];
    correction.kind = units.kind[id];
    correction.health = health;
    correction.attacking = attacking;
    correction.x = x;
    correction.y = y;
    if (travelling) correction.steer(headingOf(movedX, movedY), Math.round(moved / GRAINS_PER_SPEED_STEP));
    else correction.steer(headingOf(units.facingX[id], units.facingY[id]), 0);
    if (born) this.planLag(0, 0);
    else this.planLag(x - track.x - correction.stepX, y - track.y - correction.stepY);
    return true;
  }

  /** Takes how far the new course alone would miss the unit by. */
  private planLag(missX: number, missY: number): void {
    const { correction } = this;
    // Correcting a unit that has stopped near enough would make it slide.
    const step = correction.speed === 0 && isNear(missX, missY) ? 0 : LAG_STEP;
    correction.lagX = (step * Math.round(missX / LAG_STEP)) | 0;
    correction.lagY = (step * Math.round(missY / LAG_STEP)) | 0;
    correction.abrupt = !isNear(missX - catchUp(correction.lagX), missY - catchUp(correction.lagY));
  }
}

function grainsOf(coordinate: number): number {
  return Math.floor(clamp(coordinate * GRAINS_PER_UNIT + 0.5, -FARTHEST, FARTHEST)) | 0;
}

function headingOf(x: number, y: number): number {
  return Math.round((Math.atan2(y, x) * HEADINGS) / TAU) & (HEADINGS - 1);
}

function isNear(x: number, y: number): boolean {
  return x * x + y * y <= TOLERANCE * TOLERANCE;
}

function standsFacing({ speed, heading }: Track, x: number, y: number): boolean {
  return speed === 0 && x * HEADING_X[heading] + y * HEADING_Y[heading] >= FACING_TOLERANCE;
}
