/** One tick's movement while it is being worked out, by unit id. */
export class Strides {
  /** Where each unit will be, as things stand. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** How readily it gives way in a contact: 0 if it cannot be pushed. */
  readonly give: Float32Array;
  /** Whether it may move in this tick. Two units that are both at rest are never compared. */
  readonly awake: Uint8Array;

  constructor(capacity: number) {
    this.x = new Float64Array(capacity);
    this.y = new Float64Array(capacity);
    this.give = new Float32Array(capacity);
    this.awake = new Uint8Array(capacity);
  }
}
