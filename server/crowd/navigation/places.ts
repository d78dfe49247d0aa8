import { enemyOf } from "@nexusfall/shared/content/teams";
import type { NexusSite } from "@nexusfall/shared/content/terrain";
import { ATTACKING, SOLDIER, UNIT_KINDS } from "@nexusfall/shared/content/units";
import { TAU, turnBetween } from "@nexusfall/shared/math/angle";
import type { Circle } from "@nexusfall/shared/math/shapes";
import { add, angleOf, distance, fromAngle, subtract, type Vec } from "@nexusfall/shared/math/vec";
import type { Battlefield } from "../battlefield.ts";
import { NONE } from "../units.ts";

const { radius: BODY, reach: REACH } = UNIT_KINDS[SOLDIER];
/** An attacker may stand this far into the next place without taking it. */
const ELBOW_ROOM = 0.04;
/** A soldier this near a place steps into it exactly. */
const LAST_STEP = 0.06;
/** A claim lapses unless it is renewed within this time. */
const CLAIM_SECONDS = 0.25;
/** A soldier walks round this far outside the ring, and turns in when its place is this near along it. */
const ROUNDABOUT = 1;
const TURN_IN = 0.9;
const WAYPOINT_LEAD = 1.7;
const HAIR = 0.001;

export interface Place extends Vec {
  free: boolean;
  /** The soldier on its way here, how far it had to go, and when it said so. */
  claimant: number;
  claimDistance: number;
  claimedAt: number;
}

/**
 * The ring of places from which soldiers strike one nexus. Attackers never move, so any who stopped
 * wherever they arrived would leave gaps too small to use.
 */
export class Places {
  /** From the nexus's centre to a soldier that just reaches it. */
  readonly range: number;
  readonly all: Place[];
  anyFree = true;
  private readonly area: Circle = { x: 0.5, y: 0.5, radius: 0.5 };

  constructor(
    readonly nexus: NexusSite,
    private readonly field: Battlefield,
  ) {
    this.range = nexus.radius + BODY + REACH;
    const count = Math.floor(Math.PI / Math.asin(BODY / this.range));
    this.all = Array.from({ length: count }, (_, index) =>
      add(nexus, fromAngle((TAU * index) / count, this.range - HAIR)),
    )
      .filter(
        (point) => field.solids.fits({ ...point, radius: BODY }) && field.solids.inSight(point, nexus, 0),
      )
      .map(({ x, y }) => ({ x, y, free: true, claimant: NONE, claimDistance: 0.5, claimedAt: -Infinity }));
  }

  refresh(): void {
    this.anyFree = false;
    for (const place of this.all) {
      place.free = this.isFree(place);
      this.anyFree ||= place.free;
    }
  }

  /** The nearest free place that no nearer soldier is making for. So a crowd fills many at once. */
  claim(id: number, from: Vec): Place | null {
    const { time } = this.field;
    let nearest: Place | null = null;
    let least = Infinity;
    for (const place of this.all) {
      if (!place.free) continue;
      const away = distance(place, from);
      const isSpokenFor =
        place.claimant !== id && time - place.claimedAt < CLAIM_SECONDS && place.claimDistance < away;
      if (isSpokenFor || away >= least) continue;
      nearest = place;
      least = away;
    }
    if (!nearest) return null;
    nearest.claimant = id;
    nearest.claimDistance = least;
    nearest.claimedAt = time;
    return nearest;
  }

  /** Where to head for next: round the outside of the ring, and then in to the place. */
  waypointTo(place: Vec, from: Vec): Vec {
    const bearing = angleOf(subtract(from, this.nexus));
    const turn = turnBetween(bearing, angleOf(subtract(place, this.nexus)));
    if (Math.abs(turn) * this.range < TURN_IN) return place;
    const orbit = this.range + ROUNDABOUT;
    return add(this.nexus, fromAngle(bearing + (Math.sign(turn) * WAYPOINT_LEAD) / orbit, orbit));
  }

  /** Turns a step that enters the ring into a place, or keeps it just outside. Says whether it changed the step. */
  admit(step: Vec): boolean {
    const { nexus, range } = this;
    const dx = step.x - nexus.x;
    const dy = step.y - nexus.y;
    if (dx * dx + dy * dy > range * range || !this.anyFree) return false;
    const outwards = (range + HAIR) / Math.sqrt(dx * dx + dy * dy);
    step.x = nexus.x + dx * outwards;
    step.y = nexus.y + dy * outwards;
    const place = this.all.find((candidate) => candidate.free && distance(candidate, step) < LAST_STEP);
    step.x = place?.x ?? step.x;
    step.y = place?.y ?? step.y;
    return true;
  }

  private isFree(place: Vec): boolean {
    const { x, y, radius, state, hold } = this.field.units;
    const grid = this.field.grids[enemyOf(this.nexus.team)];
    this.area.x = place.x;
    this.area.y = place.y;
    this.area.radius = BODY + grid.largestRadius;
    for (let index = grid.gather(this.area) - 1; index >= 0; index--) {
      const id = grid.found[index];
      if (state[id] !== ATTACKING && !hold[id]) continue;
      if ((x[id] - place.x) ** 2 + (y[id] - place.y) ** 2 < (BODY + radius[id] - ELBOW_ROOM) ** 2)
        return false;
    }
    return true;
  }
}
