import { type Circle, type Rect, scratchCircle } from "@nexusfall/shared/math/shapes";
import { add, length, subtract, type Vec, ZERO } from "@nexusfall/shared/math/vec";
import {
  blocksSweep,
  overlaps,
  pushOutOf,
  type Solid,
  solidCircle,
  solidRect,
} from "@nexusfall/shared/math/walls";
import type { CrowdData } from "./crowd-data.ts";
import type { Layout } from "./layout.ts";
import { Exits } from "./navigation/exits.ts";

/** A body leaves an obstacle this much faster than the obstacle moves, and never faster than the limit. */
const EASE_SPEED = 5;
const MAX_EASE_SPEED = 18;
/** An agent keeps to its exit for this long before it looks for a nearer one. */
const SEARCH_SECONDS = 0.25;
/** An obstacle that changes twice within this time is on the move until it has kept still for as long. */
const REST_SECONDS = 0.2;
/** After a single change, it is at rest if the next tick brings no other. */
const REST_TICKS = 1.5;

/** With more than this many eased in a tick, the grids are brought up to date. */
const MAX_NUDGED = 100;

interface Obstacle {
  solid: Solid;
  changedAt: number;
  restsAt: number;
}

interface Escape {
  exit: Vec | null;
  searchedAt: number;
}

/** The boxes and discs that come, move and go. It eases agents out of them. */
export class DynamicObstacles {
  /** The agents that are still inside one, by id. They neither walk nor touch anyone. */
  covered = new Map<number, Escape>();
  private readonly byId = new Map<number, Obstacle>();
  /** How far each one that has come or moved since the last tick has moved. */
  private readonly shifts = new Map<Solid, Vec>();
  private readonly exits: Exits;
  private readonly area = scratchCircle();
  private readonly body = scratchCircle();

  constructor(
    private readonly crowd: CrowdData,
    layout: Layout,
  ) {
    this.exits = new Exits(crowd.solids, layout, crowd.tickRate);
    crowd.solids.onRestChange(() => this.endRests());
  }

  set(id: number, shape: Rect | Circle): void {
    const solid = "radius" in shape ? solidCircle(shape) : solidRect(shape);
    const { x, y, halfWidth, halfHeight, rounding } = solid;
    if (
      !Number.isFinite(x + y + halfWidth + halfHeight + rounding) ||
      Math.min(halfWidth, halfHeight) + rounding <= 0
    )
      throw new RangeError(`Obstacle ${id} needs a finite place and a size above 0.`);
    const { solids, time, tickRate } = this.crowd;
    let obstacle = this.byId.get(id);
    if (obstacle && isSame(obstacle.solid, solid)) return;
    const shift = subtract(solid, obstacle?.solid ?? solid);
    if (obstacle) solids.moveObstacle(obstacle.solid, solid);
    else {
      obstacle = { solid, changedAt: -Infinity, restsAt: Infinity };
      this.byId.set(id, obstacle);
      solids.addObstacle(solid);
    }
    obstacle.restsAt =
      time + (time - obstacle.changedAt <= REST_SECONDS ? REST_SECONDS : REST_TICKS / tickRate);
    obstacle.changedAt = time;
    this.shifts.set(obstacle.solid, shift);
  }

  remove(id: number): void {
    const obstacle = this.byId.get(id);
    if (!obstacle) return;
    this.byId.delete(id);
    this.crowd.solids.removeObstacle(obstacle.solid);
  }

  /**
   * Takes each agent that is in an obstacle a step towards its exit. Says whether the grids need rebuilding. The
   * few whom a moving obstacle nudges do not call for that: they are unsettled, so a missed contact is made up for.
   */
  easeAgentsOut(): boolean {
    this.exits.advance();
    this.restTheStill();
    const { covered } = this;
    if (this.shifts.size === 0 && covered.size === 0) return false;
    const { agents } = this.crowd;
    const { alive, x, y, radius } = agents;
    const touched = this.listTouched();
    this.covered = new Map();
    for (const id of touched) {
      if (!alive[id]) continue;
      const body = { x: x[id], y: y[id], radius: radius[id] };
      const stride = this.strideOf(body);
      if (stride === 0) continue;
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
    return touched.size > MAX_NUDGED;
  }

  easeOut(body: Circle): void {
    const stride = this.strideOf(body);
    if (stride > 0) this.exits.step(body, this.exits.find(body), stride);
  }

  private restTheStill(): void {
    const { solids, time } = this.crowd;
    for (const { solid, restsAt } of this.byId.values()) if (time > restsAt) solids.restObstacle(solid);
  }

  /** Those who were in an obstacle, and those whom one has come or moved onto. */
  private listTouched(): Set<number> {
    const { agents, grids } = this.crowd;
    const { area, body } = this;
    const touched = new Set(this.covered.keys());
    for (const solid of this.shifts.keys()) {
      const { x, y, halfWidth, halfHeight, rounding } = solid;
      area.x = x;
      area.y = y;
      for (const grid of grids) {
        area.radius = Math.sqrt(halfWidth ** 2 + halfHeight ** 2) + rounding + grid.largestRadius;
        for (let index = grid.gather(area, grid.count) - 1; index >= 0; index--) {
          const id = grid.found[index];
          body.x = agents.x[id];
          body.y = agents.y[id];
          body.radius = agents.radius[id];
          if (pushOutOf(solid, body)) touched.add(id);
        }
      }
    }
    return touched;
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
