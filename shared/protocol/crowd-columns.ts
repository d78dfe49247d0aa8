/** What the crowd codec reads of the server's units: one column a field, indexed by unit id. */
export interface CrowdColumns {
  /** One more than the highest id in use. */
  readonly slots: number;
  readonly alive: Uint8Array;
  /** Changes whenever an id is given to a new unit. */
  readonly generation: Uint8Array;
  readonly team: Uint8Array;
  readonly kind: Uint8Array;
  readonly x: ArrayLike<number>;
  readonly y: ArrayLike<number>;
  /** A unit vector: the way it walks, or towards what it attacks. */
  readonly facingX: ArrayLike<number>;
  readonly facingY: ArrayLike<number>;
  readonly health: ArrayLike<number>;
  readonly state: Uint8Array;
}
