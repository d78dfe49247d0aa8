/** One tick's movement while it is being worked out, by agent id. */
export class ProposedSteps {
  /** Where each agent will be, as things stand. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** Its share of a push, against the other's in a contact: 0 if it cannot be pushed. */
  readonly inverseMass: Float32Array;
  readonly airborne: Uint8Array;
  /** 0 for the removed, the airborne and one squeezing through a gap, who touch nobody. */
  readonly solid: Uint8Array;
  readonly awake: Uint8Array;
  /** The ids of those who may move. Two agents that are both at rest are never compared. */
  readonly movers: Int32Array;
  count = 0;

  /** The farthest that any agent in this crowd walks in a tick. */
  longestStep = NaN;

  constructor(capacity: number) {
    this.x = new Float64Array(capacity);
    this.y = new Float64Array(capacity);
    this.inverseMass = new Float32Array(capacity);
    this.airborne = new Uint8Array(capacity);
    this.solid = new Uint8Array(capacity);
    this.awake = new Uint8Array(capacity);
    this.movers = new Int32Array(capacity);
  }

  wake(id: number): void {
    if (this.awake[id] || this.inverseMass[id] === 0) return;
    this.awake[id] = 1;
    this.movers[this.count++] = id;
  }
}
