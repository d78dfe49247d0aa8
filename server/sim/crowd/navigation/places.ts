import { TAU } from "@nexusfall/shared/math/angle";
import type { Circle } from "@nexusfall/shared/math/shapes";
import { add, fromAngle, type Vec } from "@nexusfall/shared/math/vec";
import { enemyOf } from "@nexusfall/shared/rules/teams";
import type { NexusSite } from "@nexusfall/shared/rules/terrain";
import { ATTACKING, UNIT_KINDS, unitKindId } from "@nexusfall/shared/rules/units";
import type { Battlefield } from "../battlefield.ts";

export const SOLDIER = unitKindId("soldier");
const { radius: BODY, reach: REACH } = UNIT_KINDS[SOLDIER];
/** An attacker may stand this far into the next place without taking it. */
const ELBOW_ROOM = 0.04;

export interface Place extends Vec {
  free: boolean;
}

/**
 * The ring of places from which soldiers strike one nexus. Attackers never move, so those who stop
 * wherever they arrive leave gaps too small to use: a quarter of the ring, on average.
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
    this.all = Array.from({ length: count }, (_, index) => {
      const { x, y } = add(nexus, fromAngle((TAU * index) / count, this.range - 0.001));
      return { x, y, free: true };
    }).filter((place) => {
      const body = { x: place.x, y: place.y, radius: BODY };
      return (
        field.solids.pushOut(body) &&
        body.x === place.x &&
        body.y === place.y &&
        field.solids.inSight(body, nexus, 0)
      );
    });
  }

  refresh(): void {
    this.anyFree = false;
    for (const place of this.all) {
      place.free = this.isFree(place);
      this.anyFree ||= place.free;
    }
  }

  nearestFree(point: Vec, within: number): Place | null {
    let nearest: Place | null = null;
    let least = within * within;
    for (const place of this.all) {
      const squared = (place.x - point.x) ** 2 + (place.y - point.y) ** 2;
      if (!place.free || squared >= least) continue;
      nearest = place;
      least = squared;
    }
    return nearest;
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
