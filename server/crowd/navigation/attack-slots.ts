import { TAU, turnBetween } from "@nexusfall/shared/math/angle";
import { circleAt, scratchCircle } from "@nexusfall/shared/math/shapes";
import { add, angleOf, distance, fromAngle, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { gapBetween, solidCircle } from "@nexusfall/shared/math/walls";
import { ANCHORED, NONE } from "../agents.ts";
import type { CrowdData } from "../crowd-data.ts";
import type { TeamDisc } from "../orders.ts";

/** An anchored agent may stand this far into the next slot without taking it. */
const ALLOWED_OVERLAP = 0.04;
/** An agent this near a slot steps into it exactly. */
const LAST_STEP = 0.06;
/** A claim lapses unless it is renewed within this time. */
const CLAIM_SECONDS = 0.25;
/** An agent walks round this far outside the ring, and turns in when its slot is this near along it. */
const BYPASS_GAP = 1;
const TURN_IN = 0.9;
const WAYPOINT_LEAD = 1.7;
const EPSILON = 0.001;

export interface Slot extends Vec {
  free: boolean;
  /** An obstacle is on it, or between it and the objective. */
  covered: boolean;
  /** The agent on its way here, how far it had to go, and when it said so. */
  claimant: number;
  claimDistance: number;
  claimedAt: number;
}

/**
 * The ring of slots from which standard agents reach one objective. The anchored never move, so any who stopped
 * wherever they arrived would leave gaps too small to use.
 */
export class AttackSlots {
  /** From the objective's centre to an agent that just reaches it. */
  readonly range: number;
  readonly all: Slot[];
  anyFree = true;
  private revision = 0;
  private readonly area = scratchCircle();

  constructor(
    readonly objective: TeamDisc,
    private readonly crowd: CrowdData,
  ) {
    const { standard } = crowd;
    this.range = objective.radius + standard.radius + standard.reach;
    const count = Math.floor(Math.PI / Math.asin(standard.radius / this.range));
    this.all = Array.from({ length: count }, (_, index) =>
      add(objective, fromAngle((TAU * index) / count, this.range - EPSILON)),
    )
      .filter((point) => this.isUsable(point))
      .map(({ x, y }) => ({
        x,
        y,
        free: true,
        covered: false,
        claimant: NONE,
        claimDistance: Infinity,
        claimedAt: -Infinity,
      }));
  }

  refresh(): void {
    const { revision } = this.crowd.solids;
    if (revision !== this.revision) {
      const mayBeCovered = this.isObstacleNear();
      for (const slot of this.all) slot.covered = mayBeCovered && !this.isUsable(slot);
    }
    this.revision = revision;
    const mayBeTaken = this.attackersNear(this.objective, this.range) > 0;
    this.anyFree = false;
    for (const slot of this.all) {
      slot.free = !slot.covered && (!mayBeTaken || this.isFree(slot));
      this.anyFree ||= slot.free;
    }
  }

  /** The nearest free slot that no nearer agent is making for. So a crowd fills many at once. */
  claim(id: number, from: Vec): Slot | null {
    const { time } = this.crowd;
    let nearest: Slot | null = null;
    let least = Infinity;
    for (const slot of this.all) {
      if (!slot.free) continue;
      const away = distance(slot, from);
      const isSpokenFor =
        slot.claimant !== id && time - slot.claimedAt < CLAIM_SECONDS && slot.claimDistance < away;
      if (isSpokenFor || away >= least) continue;
      nearest = slot;
      least = away;
    }
    if (!nearest) return null;
    nearest.claimant = id;
    nearest.claimDistance = least;
    nearest.claimedAt = time;
    return nearest;
  }

  /** Where to head for next: round the outside of the ring, and then in to the slot. */
  waypointTo(slot: Vec, from: Vec): Vec {
    const bearing = angleOf(subtract(from, this.objective));
    const turn = turnBetween(bearing, angleOf(subtract(slot, this.objective)));
    if (Math.abs(turn) * this.range < TURN_IN) return slot;
    const orbit = this.range + BYPASS_GAP;
    return add(this.objective, fromAngle(bearing + (Math.sign(turn) * WAYPOINT_LEAD) / orbit, orbit));
  }

  /** Turns a step at the ring into a slot, or keeps it just outside. Says whether it was at the ring. */
  admit(step: Vec): boolean {
    const { objective, range } = this;
    const dx = step.x - objective.x;
    const dy = step.y - objective.y;
    const away = Math.sqrt(dx * dx + dy * dy);
    if (away > range + LAST_STEP || !this.anyFree) return false;
    const outwards = Math.max((range + EPSILON) / away, 1);
    step.x = objective.x + dx * outwards;
    step.y = objective.y + dy * outwards;
    const slot = this.all.find((candidate) => candidate.free && distance(candidate, step) < LAST_STEP);
    step.x = slot?.x ?? step.x;
    step.y = slot?.y ?? step.y;
    return true;
  }

  private isUsable({ x, y }: Vec): boolean {
    const { solids, standard } = this.crowd;
    const body = { x, y, radius: standard.radius };
    return solids.fits(body) && solids.inSight(body, this.objective, 0);
  }

  private isObstacleNear(): boolean {
    const reach = solidCircle(circleAt(this.objective, this.range + this.crowd.standard.radius));
    for (const obstacle of this.crowd.solids.obstacles) if (gapBetween(obstacle, reach) <= 0) return true;
    return false;
  }

  /** Gathers those who could touch a standard agent that stood within `range` of a point, and counts them. */
  private attackersNear({ x, y }: Vec, range: number): number {
    const grid = this.crowd.grids[1 - this.objective.team];
    this.area.x = x;
    this.area.y = y;
    this.area.radius = range + this.crowd.standard.radius + grid.largestRadius;
    return grid.gather(this.area);
  }

  private isFree(slot: Vec): boolean {
    const { agents, standard } = this.crowd;
    const { x, y, radius, state, hold } = agents;
    const grid = this.crowd.grids[1 - this.objective.team];
    for (let index = this.attackersNear(slot, 0) - 1; index >= 0; index--) {
      const id = grid.found[index];
      if (state[id] !== ANCHORED && !hold[id]) continue;
      if (
        (x[id] - slot.x) ** 2 + (y[id] - slot.y) ** 2 <
        (standard.radius + radius[id] - ALLOWED_OVERLAP) ** 2
      )
        return false;
    }
    return true;
  }
}
