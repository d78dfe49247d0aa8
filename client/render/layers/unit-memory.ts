/** What is remembered of each unit id from frame to frame, to see what has happened to it. */
export class UnitMemory {
  readonly known: Uint8Array;
  readonly generation: Uint8Array;
  readonly kind: Uint8Array;
  readonly team: Uint8Array;
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly health: Float32Array;
  /** Seconds of each that are still to run. */
  readonly flash: Float32Array;
  readonly arrival: Float32Array;
  readonly nextStrike: Float32Array;
  /** The next unit in the same row of the screen, or -1. */
  readonly nextInRow: Int32Array;

  constructor(readonly size: number) {
    const bytes = (): Uint8Array => new Uint8Array(size);
    const floats = (): Float32Array => new Float32Array(size);
    [this.known, this.generation, this.kind, this.team] = [bytes(), bytes(), bytes(), bytes()];
    [this.x, this.y, this.health] = [floats(), floats(), floats()];
    [this.flash, this.arrival, this.nextStrike] = [floats(), floats(), floats()];
    this.nextInRow = new Int32Array(size);
  }
}
