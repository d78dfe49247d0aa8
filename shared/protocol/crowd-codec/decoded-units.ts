/** The crowd as a client knows it: one column a field, indexed by unit id. */
export interface DecodedUnits {
  /** One more than the highest id in use. */
  slots: number;
  alive: Uint8Array;
  /** Changes when an id passes to a new unit. */
  generation: Uint8Array;
  team: Uint8Array;
  kind: Uint8Array;
  x: Float32Array;
  y: Float32Array;
  /** An angle, in coarse steps: the way it walks, or towards what it attacks. */
  facing: Float32Array;
  /** The share that is left. Never 0 for the living. */
  health: Float32Array;
  /** `ATTACKING` is exact. `MOVING` means only that it is seen to move, which in a paused world nobody is. */
  state: Uint8Array;
}

/** The most units that the codec carries. */
export const MAX_UNITS = 50_000;

export function allocateUnits(capacity: number): DecodedUnits {
  return {
    slots: 0,
    alive: new Uint8Array(capacity),
    generation: new Uint8Array(capacity),
    team: new Uint8Array(capacity),
    kind: new Uint8Array(capacity),
    x: new Float32Array(capacity),
    y: new Float32Array(capacity),
    facing: new Float32Array(capacity),
    health: new Float32Array(capacity),
    state: new Uint8Array(capacity),
  };
}
