import { SOLDIER, UNIT_KINDS } from "@nexusfall/shared/content/units";
import type { Circle } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { Battlefield } from "../battlefield.ts";
import type { Places } from "../navigation/places.ts";
import { ROOM_STEP } from "../navigation/solids.ts";
import { NEXUS_TARGET } from "../targeting.ts";
import type { Strides } from "./strides.ts";

/** Takes in the ring of places round a nexus. */
const SOLID_MARGIN = UNIT_KINDS[SOLDIER].reach;

/** Keeps strides out of walls and nexuses, and inside the arena. */
export class Confines {
  /** The movers that are near something solid. */
  private readonly hemmedIn: Int32Array;
  private hemmedInCount = 0;
  private readonly body: Circle = { x: 0.5, y: 0.5, radius: 0.5 };
  private readonly end: Vec = { x: 0.5, y: 0.5 };

  constructor(
    private readonly field: Battlefield,
    private readonly strides: Strides,
    /** By nexus; none for a steering that lets attackers stop where they will. */
    private readonly places: readonly Places[],
  ) {
    this.hemmedIn = new Int32Array(field.units.capacity);
  }

  /** Looks at the movers from `first` on, and says how many there are: contacts wake more. */
  findHemmedIn(first: number): number {
    const { solids } = this.field;
    const { x, y, radius } = this.field.units;
    const { movers, count, airborne, longestWalk } = this.strides;
    const { hemmedIn } = this;
    let found = first === 0 ? 0 : this.hemmedInCount;
    for (let index = first; index < count; index++) {
      const id = movers[index];
      const room = solids.roomInCell(x[id] | 0, y[id] | 0) * ROOM_STEP;
      hemmedIn[found] = id;
      found += +(room < radius[id] + longestWalk + SOLID_MARGIN) | airborne[id];
    }
    this.hemmedInCount = found;
    return count;
  }

  keepOut(): void {
    const { units, solids } = this.field;
    const { body, end, hemmedIn, hemmedInCount } = this;
    const { x, y } = this.strides;
    for (let index = 0; index < hemmedInCount; index++) {
      const id = hemmedIn[index];
      body.x = units.x[id];
      body.y = units.y[id];
      body.radius = units.radius[id];
      end.x = x[id];
      end.y = y[id];

      solids.slide(body, end);
      x[id] = body.x;
      y[id] = body.y;
    }
  }

  fileIntoPlaces(): void {
    if (this.places.length === 0) return;
    const { targetSort, target, kind } = this.field.units;
    const { x, y } = this.strides;
    const { end, hemmedIn, hemmedInCount } = this;
    for (let index = 0; index < hemmedInCount; index++) {
      const id = hemmedIn[index];
      if (targetSort[id] !== NEXUS_TARGET || kind[id] !== SOLDIER) continue;
      end.x = x[id];
      end.y = y[id];
      if (!this.places[target[id]].admit(end)) continue;
      x[id] = end.x;
      y[id] = end.y;
    }
  }
}
