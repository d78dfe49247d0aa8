import { TAU } from "@nexusfall/shared/math/angle";
import { scratchCircle } from "@nexusfall/shared/math/shapes";
import { fromAngle, type Vec } from "@nexusfall/shared/math/vec";
import { ANCHORED, IDLE, MOVING } from "../agents.ts";
import type { CrowdData } from "../crowd-data.ts";
import type { Desire } from "./steering.ts";

/** Probe k points k eighths of a turn from +x towards +y. */
export const PROBES: readonly Vec[] = Array.from({ length: 8 }, (_, probe) => fromAngle((TAU * probe) / 8));
export const PROBE_LENGTH = 1.5;
/** A probe is this much thinner than the body: a circle of radius 0.3 for a body of 0.35. */
const PROBE_INSET = 0.05;

/** An ally less far ahead than this is beside the agent, not in its way. */
const ABREAST = 0.2;
const ALL_BLOCKED = 0xff;
/** An ally heading within about 80 degrees of my way will be gone when I get there. */
const SAME_WAY = 0.15;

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
  private readonly area = scratchCircle();

  constructor(private readonly crowd: CrowdData) {}

  /** All eight probes from one look at the neighbours: bit k is set if probe k is blocked. */
  castAll(id: number, desire: Desire): number {
    const { x, y, radius, team } = this.crowd.agents;
    const grid = this.crowd.grids[team[id]];
    const { area } = this;
    const length = Math.min(desire.distance, PROBE_LENGTH);
    area.x = x[id];
    area.y = y[id];
    const ownWidth = this.widthOf(id);
    area.radius = length + ownWidth + grid.largestRadius;
    let blocked = 0;
    for (let index = grid.gather(area) - 1; index >= 0 && blocked !== ALL_BLOCKED; index--) {
      const ally = grid.found[index];
      if (!this.isObstacle(id, ally, desire)) continue;
      const dx = x[ally] - area.x;
      const dy = y[ally] - area.y;
      const width = ownWidth + radius[ally];
      const diagonal = (dx + dy) * Math.SQRT1_2;
      const otherDiagonal = (dy - dx) * Math.SQRT1_2;
      // Opposite probes share a line, and an ally can block only the one on its own side.
      blocked |= +touches(dx, dy, length, width) << (4 * +(dx < 0));
      blocked |= +touches(diagonal, otherDiagonal, length, width) << (1 + 4 * +(diagonal < 0));
      blocked |= +touches(dy, dx, length, width) << (2 + 4 * +(dy < 0));
      blocked |= +touches(otherDiagonal, diagonal, length, width) << (3 + 4 * +(otherDiagonal < 0));
    }
    return blocked;
  }

  /** One probe straight along the desired direction. */
  lookAhead(id: number, desire: Desire, length: number): Outlook {
    const { x, y, radius, team, state } = this.crowd.agents;
    const grid = this.crowd.grids[team[id]];
    const { area } = this;
    let outlook: Outlook = FREE;
    const { x: wayX, y: wayY } = desire;
    const ownX = x[id];
    const ownY = y[id];
    const width = this.widthOf(id);
    area.x = ownX + (wayX * length) / 2;
    area.y = ownY + (wayY * length) / 2;
    area.radius = length / 2 + width + grid.largestRadius;
    for (let index = grid.gather(area) - 1; index >= 0; index--) {
      const ally = grid.found[index];
      const dx = x[ally] - ownX;
      const dy = y[ally] - ownY;
      const along = dx * wayX + dy * wayY;
      const isTouched =
        +(along > ABREAST) & +touches(along, dx * wayY - dy * wayX, length, width + radius[ally]);
      if (!isTouched || !this.isObstacle(id, ally, desire)) continue;
      if (state[ally] === MOVING) outlook = TRAFFIC;
      else if (!this.goesBefore(id, ally)) return STANDING;
    }
    return outlook;
  }

  /** One that gives way asks for room on both sides, and so never closes a gap in its line. */
  private widthOf(id: number): number {
    const { agents, standard } = this.crowd;
    return agents.radius[id] - PROBE_INSET + (agents.givesWay[id] ? 2 * standard.radius : 0);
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
    const { state, aimX, aimY, hold, kind, givesWay, radius, fallback } = this.crowd.agents;
    if (
      state[ally] === MOVING &&
      fallback[ally] === 0 &&
      aimX[ally] * desired.x + aimY[ally] * desired.y > SAME_WAY
    )
      return false;
    // One who has only paused for traffic will be gone too. If it blocked, the pause would spread into a jam.
    if (ally === id || (state[ally] === IDLE && this.crowd.agents.paused[ally])) return false;
    if (hold[ally] || kind[ally] === kind[id]) return true;
    // Right of way: some kinds let the others through, and a large agent shoulders through small ones that wait.
    if (givesWay[ally]) return false;
    return givesWay[id] === 1 || radius[ally] >= radius[id] || state[ally] === ANCHORED;
  }
}

/** Whether a point, given along and across a probe's line, is within `width` of the probe. */
function touches(along: number, across: number, length: number, width: number): boolean {
  // Half of x + |x| is max(x, 0), without a branch.
  const excess = Math.abs(along) - length;
  const beyond = (excess + Math.abs(excess)) / 2;
  return beyond * beyond + across * across < width * width;
}
