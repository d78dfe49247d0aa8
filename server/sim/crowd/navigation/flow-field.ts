import type { Circle } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import { EAST, type Ground, NORTH, SOUTH, TIGHT, WEST } from "./ground.ts";
import type { Wavefront } from "./wavefront.ts";

/** What a field leads to. */
export interface Goal {
  /** The field ends where the way costs more than this. */
  range: number;
  /** How often it is worked out afresh, time allowing. */
  refreshSeconds: number;
  /** Sows the goal and charges the tolls. */
  prepare(wave: Wavefront): void;
}

/** `Unknown`: the field is not ready there, or the point is at the goal. `Cut off`: no way leads on. */
export type Reading = "found" | "unknown" | "cut off";

const LOOK_AHEAD = 0.8;
const ahead: Vec = { x: 0.5, y: 0.5 };

/** Every cell's cost to one goal. Downhill is the way there. */
export class FlowField {
  costs: Float32Array | null = null;
  complete = false;
  /** In ticks. */
  solvedAt = 0;
  usedAt = 0;
  /** The cost from where the field was last read. */
  costRead = 0.5;

  constructor(
    readonly ground: Ground,
    readonly goal: Goal,
  ) {}

  /** Writes the way on from where a body stands into `direction`, if it is found. */
  read(body: Circle, direction: Vec): Reading {
    const { costs, ground } = this;
    if (!costs) return "unknown";
    const cell = ground.homeOf(body);
    const here = costs[cell];
    if (here === Infinity) return this.complete ? "cut off" : "unknown";

    const links = ground.flagsOf(cell);
    const east = links & EAST ? here - costs[cell + 1] : 0;
    const west = links & WEST ? here - costs[cell - 1] : 0;
    const south = links & SOUTH ? here - costs[cell + ground.columns] : 0;
    const north = links & NORTH ? here - costs[cell - ground.columns] : 0;
    const dropX = east >= west ? Math.max(east, 0) : -Math.max(west, 0);
    const dropY = south >= north ? Math.max(south, 0) : -Math.max(north, 0);
    if (!setDirection(direction, dropX, dropY)) return "unknown";
    this.costRead =
      here - direction.x * (body.x - (body.x | 0) - 0.5) - direction.y * (body.y - (body.y | 0) - 0.5);
    if (links & TIGHT && !this.isWalkable(body, direction)) {
      const step = Math.abs(dropX) > Math.abs(dropY) ? Math.sign(dropX) : Math.sign(dropY) * ground.columns;
      const anchor = ground.anchorOf(cell + step);
      if (anchor) setDirection(direction, anchor.x - body.x, anchor.y - body.y);
    }
    return "found";
  }

  private isWalkable(body: Circle, direction: Vec): boolean {
    ahead.x = body.x + direction.x * LOOK_AHEAD;
    ahead.y = body.y + direction.y * LOOK_AHEAD;
    return this.ground.solids.canStep(body, ahead);
  }
}

/** Sets `direction` to the unit vector along (x, y), without allocating. False if that has no direction. */
export function setDirection(direction: Vec, x: number, y: number): boolean {
  const size = Math.sqrt(x * x + y * y);
  if (size < 1e-9) return false;
  direction.x = x / size;
  direction.y = y / size;
  return true;
}
