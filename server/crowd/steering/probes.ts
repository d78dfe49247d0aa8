import { TAU } from "@nexusfall/shared/math/angle";
import { fromAngle, scratchVec, type Vec, ZERO } from "@nexusfall/shared/math/vec";
import { ANCHORED, IDLE, MOVING, NONE } from "../agents.ts";
import type { CrowdData } from "../crowd-data.ts";
import type { Bounds, Sweep } from "../grid.ts";
import type { Desire } from "./steering.ts";

/** Probe k points k eighths of a turn from +x towards +y. */
export const PROBES: readonly Vec[] = Array.from({ length: 8 }, (_, probe) => fromAngle((TAU * probe) / 8));
export const PROBE_LENGTH = 1.5;
/** A probe is this much thinner than the body: a circle of radius 0.3 for a body of 0.35. */
const PROBE_INSET = 0.05;

/** An ally less far ahead than this is beside the agent, not in its way. */
const ABREAST = 0.2;
export const ALL_PROBES = 0xff;
/** In a crowd, the allies this near the start of the probes block them all, and the rest need not be looked at. */
const CLOSE = { reach: 0.7, margin: 0.35 };
/** For each set of probes, as a bit each: the box that holds their directions and the origin. */
const SPANS = Array.from({ length: ALL_PROBES + 1 }, (_, set): Bounds => {
  const ends = [ZERO, ...PROBES.filter((_, probe) => set & (1 << probe))];
  const [xs, ys] = [ends.map(({ x }) => x), ends.map(({ y }) => y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
});
/**
 * An ally whose heading has a greater cosine with my way will be gone when I get there. On the march that is
 * anyone not coming at me. In a fight, one who crosses my way may stop in it.
 */
const SAME_WAY = { marching: -0.4, fighting: 0.15 };

/** What lies straight ahead: nobody, allies who are passing, or one who stands. */
export const FREE = 0;
const TRAFFIC = 1;
export const STANDING = 2;
type Outlook = typeof FREE | typeof TRAFFIC | typeof STANDING;

/** -1 if it is blocked; else 1 straight along the desired direction, down to 0 straight against it. */
export function probeWeight(probe: number, blocked: number, desired: Vec): number {
  if (blocked & (1 << probe)) return -1;
  return (PROBES[probe].x * desired.x + PROBES[probe].y * desired.y + 1) / 2;
}

/** Sweeps circles ahead of an agent, against its allies. Opponents never block: the game anchors it first. */
export class Probes {
  /** The standing ally that the last `lookAhead` met, or `NONE`. */
  blocker = NONE;
  private readonly box: Bounds = { left: NaN, top: NaN, right: NaN, bottom: NaN };
  private readonly sweep: Sweep = { x: NaN, y: NaN, radius: NaN, way: scratchVec(), length: NaN };

  constructor(private readonly crowd: CrowdData) {}

  /** Casts the probes whose bits are set in `wanted`. Of those, it returns the bits of the blocked. */
  cast(id: number, desire: Desire, wanted: number): number {
    if (wanted === 0) return 0;
    const blocked = this.castAmong(id, desire, ALL_PROBES & ~wanted, true);
    return wanted & (blocked === ALL_PROBES ? blocked : this.castAmong(id, desire, blocked, false));
  }

  /** One look at the neighbours answers all the probes not yet `blocked`. It adds their bits to those. */
  private castAmong(id: number, desire: Desire, blocked: number, closeOnly: boolean): number {
    const { x, y, radius, team } = this.crowd.agents;
    const grid = this.crowd.grids[team[id]];
    const { box } = this;
    const length = Math.min(desire.distance, PROBE_LENGTH);
    const ownX = x[id];
    const ownY = y[id];
    const ownWidth = this.widthOf(id);
    const span = SPANS[ALL_PROBES & ~blocked];
    const reach = closeOnly ? CLOSE.reach : length;
    const margin = closeOnly ? CLOSE.margin : ownWidth + grid.largestRadius;
    box.left = ownX + span.left * reach - margin;
    box.top = ownY + span.top * reach - margin;
    box.right = ownX + span.right * reach + margin;
    box.bottom = ownY + span.bottom * reach + margin;
    for (let index = grid.gatherIn(box) - 1; index >= 0 && blocked !== ALL_PROBES; index--) {
      const ally = grid.found[index];
      const dx = x[ally] - ownX;
      const dy = y[ally] - ownY;
      const width = ownWidth + radius[ally];
      const diagonal = (dx + dy) * Math.SQRT1_2;
      const otherDiagonal = (dy - dx) * Math.SQRT1_2;
      // Opposite probes share a line, and an ally can block only the one on its own side.
      const touched =
        (+touches(dx, dy, length, width) << (4 * +(dx < 0))) |
        (+touches(diagonal, otherDiagonal, length, width) << (1 + 4 * +(diagonal < 0))) |
        (+touches(dy, dx, length, width) << (2 + 4 * +(dy < 0))) |
        (+touches(otherDiagonal, diagonal, length, width) << (3 + 4 * +(otherDiagonal < 0)));
      if (touched & ~blocked && this.isObstacle(id, ally, desire)) blocked |= touched;
    }
    return blocked;
  }

  /** One probe straight along the desired direction. */
  lookAhead(id: number, desire: Vec, length: number, asksForRoom = true): Outlook {
    const { x, y, radius, team, state } = this.crowd.agents;
    const grid = this.crowd.grids[team[id]];
    const { sweep } = this;
    let outlook: Outlook = FREE;
    const { x: wayX, y: wayY } = desire;
    const ownX = x[id];
    const ownY = y[id];
    sweep.x = ownX + wayX * ABREAST;
    sweep.y = ownY + wayY * ABREAST;
    sweep.way.x = wayX;
    sweep.way.y = wayY;
    sweep.length = length - ABREAST;
    const width = asksForRoom ? this.widthOf(id) : radius[id];
    sweep.radius = width + grid.largestRadius;
    this.blocker = NONE;
    for (let index = grid.gatherAlong(sweep) - 1; index >= 0; index--) {
      const ally = grid.found[index];
      const dx = x[ally] - ownX;
      const dy = y[ally] - ownY;
      const isTouched = touches(dx * wayX + dy * wayY, dx * wayY - dy * wayX, length, width + radius[ally]);
      if (!isTouched || !this.isObstacle(id, ally, desire)) continue;
      if (state[ally] === MOVING) outlook = TRAFFIC;
      else if (!this.goesBefore(id, ally)) {
        this.blocker = ally;
        return STANDING;
      }
    }
    return outlook;
  }

  /** One that gives way asks for room on both sides, and so never closes a gap in its line. */
  private widthOf(id: number): number {
    const { agents, standard } = this.crowd;
    return agents.radius[id] - PROBE_INSET + agents.givesWay[id] * 2 * standard.radius;
  }

  /** At a gap, two who wait can each be in the other's way. Unless one goes first, they wait for ever. */
  private goesBefore(id: number, ally: number): boolean {
    const { state, toGo, x, y, desiredX, desiredY } = this.crowd.agents;
    const waitsOnMe =
      state[ally] === IDLE &&
      (x[id] - x[ally]) * desiredX[ally] + (y[id] - y[ally]) * desiredY[ally] > ABREAST;
    return waitsOnMe && (toGo[id] < toGo[ally] || (toGo[id] === toGo[ally] && id < ally));
  }

  private isObstacle(id: number, ally: number, desired: Vec): boolean {
    const { agents, standard } = this.crowd;
    const { state, aimX, aimY, hold, kind, givesWay, radius, fallback } = agents;
    if (state[ally] === MOVING && fallback[ally] === 0) {
      const sameWay = agents.farFromTarget[id] ? SAME_WAY.marching : SAME_WAY.fighting;
      if (aimX[ally] * desired.x + aimY[ally] * desired.y > sameWay) return false;
    }
    // One who has only paused for traffic will be gone too. If it blocked, the pause would spread into a jam.
    if (ally === id || (state[ally] === IDLE && agents.paused[ally])) return false;
    if (hold[ally] || kind[ally] === kind[id]) return true;
    if (agents.hasGivenUp[id] && radius[id] > standard.radius) return true;
    // Right of way: some kinds let the others through, and a large agent shoulders through small ones, except in a queue.
    if (givesWay[ally]) return false;
    if (givesWay[id] || radius[ally] >= radius[id] || state[ally] === ANCHORED) return true;
    return state[ally] === IDLE && agents.isInColumn(id);
  }
}

/** Whether a point, given along and across a probe's line, is within `width` of the probe. */
function touches(along: number, across: number, length: number, width: number): boolean {
  // Half of x + |x| is max(x, 0), without a branch.
  const excess = Math.abs(along) - length;
  const beyond = (excess + Math.abs(excess)) / 2;
  return beyond * beyond + across * across < width * width;
}
