import type { Circle, Rect } from "@nexusfall/shared/math/shapes";
import { add, length, subtract, type Vec, ZERO } from "@nexusfall/shared/math/vec";
import { blocksSweep, overlaps, type Solid, solidCircle, solidRect } from "@nexusfall/shared/math/walls";
import type { CrowdData } from "./crowd-data.ts";
import type { Layout } from "./layout.ts";
import { Exits } from "./navigation/exits.ts";

/** A body leaves an obstacle this much faster than the obstacle moves, and never faster than the limit. */
const EASE_SPEED = 5;
const MAX_EASE_SPEED = 18;
/** An agent keeps to its exit for this long before it looks for a nearer one. */
const SEARCH_SECONDS = 0.25;

interface Escape {
  exit: Vec | null;
  searchedAt: number;
}

/** The boxes and discs that come, move and go. It eases agents out of them. */
export class DynamicObstacles {
  /** The agents that are still inside one, by id. They neither walk nor touch anyone. */
  covered = new Map<number, Escape>();
  private readonly byId = new Map<number, Solid>();
  /** How far each one that has come or moved since the last tick has moved. */
  private readonly shifts = new Map<Solid, Vec>();
  private readonly exits: Exits;

  constructor(
    private readonly crowd: CrowdData,
    layout: Layout,
  ) {
    this.exits = new Exits(crowd.solids, layout, crowd.tickRate);
  }

  set(id: number, shape: Rect | Circle): void {
    const solid = "radius" in shape ? solidCircle(shape) : solidRect(shape);
    const { x, y, halfWidth, halfHeight, rounding } = solid;
    if (
      !Number.isFinite(x + y + halfWidth + halfHeight + rounding) ||
      Math.min(halfWidth, halfHeight) + rounding <= 0
    )
      throw new RangeError(`Obstacle ${id} needs a finite place and a size above 0.`);
    const before = this.byId.get(id);
    if (before && isSame(before, solid)) return;
    if (before) this.crowd.solids.removeObstacle(before);
    else this.endRests();
    this.crowd.solids.addObstacle(solid);
    this.byId.set(id, solid);
    this.shifts.set(solid, subtract(solid, before ?? solid));
  }

  remove(id: number): void {
    const solid = this.byId.get(id);
    if (!solid) return;
    this.byId.delete(id);
    this.crowd.solids.removeObstacle(solid);
    this.endRests();
  }

  /** Takes each agent that is in an obstacle a step towards its exit. Says whether there was any. */
  easeAgentsOut(): boolean {
    this.exits.advance();
    const { agents, solids } = this.crowd;
    const { covered } = this;
    if (this.shifts.size === 0 && covered.size === 0) return false;
    const { slots, alive, x, y, radius } = agents;
    let found = false;
    this.covered = new Map();
    for (let id = 0; id < slots; id++) {
      if (!alive[id] || solids.clearanceOf(x[id] | 0, y[id] | 0) >= radius[id]) continue;
      const body = { x: x[id], y: y[id], radius: radius[id] };
      const stride = this.strideOf(body);
      if (stride === 0) continue;
      found = true;
      const plan = this.planEscape(body, covered.get(id));
      this.exits.step(body, plan.exit, stride);
      x[id] = body.x;
      y[id] = body.y;
      agents.unsettle(id);
      if (this.strideOf(body) === 0) continue;
      this.covered.set(id, plan);
      agents.velocityX[id] = 0;
      agents.velocityY[id] = 0;
    }
    for (const id of covered.keys()) if (alive[id] && !this.covered.has(id)) agents.unsettle(id);
    this.shifts.clear();
    return found;
  }

  easeOut(body: Circle): void {
    const stride = this.strideOf(body);
    if (stride > 0) this.exits.step(body, this.exits.find(body), stride);
  }

  /** How far a body may be moved in this tick; 0 if it is in no obstacle. */
  private strideOf(body: Circle): number {
    const { solids, tickRate } = this.crowd;
    let stride = 0;
    for (const solid of solids.around(body, body.radius)) {
      if (overlaps(solid, body) && solids.obstacles.has(solid))
        stride = Math.max(stride, EASE_SPEED / tickRate + length(this.shifts.get(solid) ?? ZERO));
    }
    return Math.min(stride, MAX_EASE_SPEED / tickRate);
  }

  private planEscape(body: Circle, last: Escape | undefined): Escape {
    const { time } = this.crowd;
    const isFresh = last !== undefined && time - last.searchedAt < SEARCH_SECONDS;
    if (isFresh && (!last.exit || this.exits.isExit(body, last.exit))) return last;
    return { exit: this.aheadOfPusher(body) ?? this.exits.find(body), searchedAt: time };
  }

  /** A fast, thin obstacle can pass a body's centre in one tick, and the nearest exit is then behind it. */
  private aheadOfPusher(body: Circle): Vec | null {
    const { solids, tickRate } = this.crowd;
    for (const solid of solids.around(body, body.radius)) {
      const shift = this.shifts.get(solid);
      if (!shift || length(shift) > MAX_EASE_SPEED / tickRate) continue;
      const ahead = add(body, shift);
      if (blocksSweep([solid], body, ahead, 0) && this.exits.isExit(body, ahead, solid)) return ahead;
    }
    return null;
  }

  /** Those who had given up may have a way now, and the turn that they take to it is not dithering. */
  private endRests(): void {
    const { restsUntil, swervedAt, slots } = this.crowd.agents;
    restsUntil.fill(0, 0, slots);
    swervedAt.fill(-Infinity, 0, slots);
  }
}

function isSame(a: Solid, b: Solid): boolean {
  const isSameSize =
    a.halfWidth === b.halfWidth && a.halfHeight === b.halfHeight && a.rounding === b.rounding;
  return isSameSize && a.x === b.x && a.y === b.y;
}
