import { UNIT_KINDS } from "@nexusfall/shared/content/units";

/** One tick's movement while it is being worked out, by unit id. */
export class Strides {
  /** Where each unit will be, as things stand. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** How readily it gives way in a contact: 0 if it cannot be pushed. */
  readonly give: Float32Array;
  readonly airborne: Uint8Array;
  /** 0 for the dead, the airborne and one squeezing through a gap, who touch nobody. */
  readonly solid: Uint8Array;
  readonly awake: Uint8Array;
  /** The ids of those who may move. Two units that are both at rest are never compared. */
  readonly movers: Int32Array;
  count = 0;

  /** The farthest that anyone walks in a tick. */
  readonly longestWalk: number = 0.5;

  constructor(capacity: number, tickRate: number) {
    this.longestWalk = Math.max(...UNIT_KINDS.map((kind) => kind.speed)) / tickRate;
    this.x = new Float64Array(capacity);
    this.y = new Float64Array(capacity);
    this.give = new Float32Array(capacity);
    this.airborne = new Uint8Array(capacity);
    this.solid = new Uint8Array(capacity);
    this.awake = new Uint8Array(capacity);
    this.movers = new Int32Array(capacity);
  }

  wake(id: number): void {
    if (this.awake[id] || this.give[id] === 0) return;
    this.awake[id] = 1;
    this.movers[this.count++] = id;
  }
}
