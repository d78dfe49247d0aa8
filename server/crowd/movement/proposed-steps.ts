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

  /** Takes agents out of this tick's movement: they do not move, and touch nobody. */
  leaveOut(ids: Iterable<number>): void {
    for (const id of ids) {
      this.awake[id] = 0;
      this.inverseMass[id] = 0;
      this.solid[id] = 0;
    }
    const stillAwake = this.movers.subarray(0, this.count).filter((id) => this.awake[id]);
    this.movers.set(stillAwake);
    this.count = stillAwake.length;
  }

  wake(id: number): void {
    if (this.awake[id] || this.inverseMass[id] === 0) return;
    this.awake[id] = 1;
    this.movers[this.count++] = id;
  }
}
