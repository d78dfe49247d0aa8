import { clamp } from "@nexusfall/shared/math/scalar";
import { allocateUnits, type DecodedUnits } from "@nexusfall/shared/protocol/crowd-codec/decoded-units";
import { TICKS_PER_CROWD_FRAME } from "@nexusfall/shared/protocol/world-state";
import { TICKS_KEPT } from "./timeline.ts";

const FRAMES_KEPT = TICKS_KEPT / TICKS_PER_CROWD_FRAME;
/** Arrays grow in steps of this many units, so that a growing army seldom reallocates them. */
const CAPACITY_STEP = 512;
const COLUMNS = ["alive", "generation", "team", "kind", "x", "y", "facing", "health", "state"] as const;

export interface CrowdFrame {
  tick: number;
  units: DecodedUnits;
}

/** The latest decoded frames of the crowd, and the crowd between them. */
export class CrowdPlayback {
  private frames: CrowdFrame[] = [];
  private drawn = allocateUnits(0);

  add(tick: number, units: DecodedUnits): void {
    const spare = this.frames.length === FRAMES_KEPT ? this.frames.shift()?.units : undefined;
    this.frames.push({ tick, units: copyUnits(units, spare) });
  }

  at(tick: number): DecodedUnits {
    if (this.frames.length > 0) this.drawn = crowdBetween(this.frames, tick, this.drawn);
    return this.drawn;
  }
}

/** The crowd at a tick, in the arrays of `spare` if they are large enough. */
export function crowdBetween(frames: readonly CrowdFrame[], tick: number, spare: DecodedUnits): DecodedUnits {
  const index = Math.max(
    0,
    frames.findLastIndex((frame) => frame.tick <= tick),
  );
  const from = frames[index];
  const to = frames.at(index + 1);
  const units = copyUnits(from.units, spare);
  if (to && to.tick > from.tick)
    moveTowards(units, to.units, clamp((tick - from.tick) / (to.tick - from.tick), 0, 1));
  return units;
}

export function copyUnits(source: DecodedUnits, spare?: DecodedUnits): DecodedUnits {
  const { slots } = source;
  const fits = spare && spare.alive.length >= slots;
  const copy = fits ? spare : allocateUnits(Math.ceil(slots / CAPACITY_STEP) * CAPACITY_STEP);
  copy.alive.fill(0, slots, copy.slots);
  copy.slots = slots;
  for (const column of COLUMNS) copy[column].set(source[column].subarray(0, slots));
  return copy;
}

function moveTowards(units: DecodedUnits, next: DecodedUnits, share: number): void {
  const { x, y, generation } = units;
  const slots = Math.min(units.slots, next.slots);
  for (let id = 0; id < slots; id++) {
    if (!next.alive[id] || next.generation[id] !== generation[id]) continue;
    x[id] += (next.x[id] - x[id]) * share;
    y[id] += (next.y[id] - y[id]) * share;
  }
}
