export interface UnitKind {
  name: string;
  radius: number;
  speed: number;
  health: number;
  damage: number;
  /** Seconds from one strike to the next. */
  strikeInterval: number;
  /** The widest gap, edge to edge, that a strike crosses. */
  reach: number;
  /** How far off it notices an enemy, centre to centre. */
  sight: number;
  /** A strike also hurts enemies this near its target. */
  splash: number;
  /** Shoots rather than strikes, and marches at the rear. Arrows can hurt the flying boss. */
  ranged: boolean;
  /** What it is worth beside the other kinds. */
  cost: number;
  /** It attacks the enemy's pillars, which the others go round. */
  breaksWalls?: boolean;
  /** It throws a `STONE`. */
  lobs?: boolean;
  /** It goes round the enemy's line for heroes and those who shoot. */
  flanks?: boolean;
  /** It comes on too hard to avoid a pike. */
  charges?: boolean;
  /** Multiplies its damage to a kind that charges. */
  braces?: number;
}

// biome-ignore format: a table
const ROWS = [
  { name: "soldier",  cost: 10, radius: 0.35, speed: 3,   health: 30,  damage: 8,  strikeInterval: 0.8, reach: 0.3, sight: 5,  splash: 0,   ranged: false },
  { name: "archer",   cost: 10, radius: 0.3,  speed: 2.8, health: 16,  damage: 6,  strikeInterval: 1.4, reach: 4,   sight: 6,  splash: 0,   ranged: true },
  { name: "brute",    cost: 80, radius: 0.7,  speed: 2.2, health: 180, damage: 30, strikeInterval: 1.8, reach: 0.4, sight: 5,  splash: 1.1, ranged: false, breaksWalls: true, charges: true },
  { name: "rider",    cost: 24, radius: 0.35, speed: 5,   health: 56,  damage: 16, strikeInterval: 1.3, reach: 0.4, sight: 5,  splash: 0,   ranged: false, flanks: true, charges: true },
  { name: "pikeman",  cost: 12, radius: 0.35, speed: 2.8, health: 30,  damage: 6,  strikeInterval: 1.2, reach: 1.1, sight: 5,  splash: 0,   ranged: false, braces: 4 },
  { name: "catapult", cost: 40, radius: 0.7,  speed: 2.2, health: 60,  damage: 18, strikeInterval: 3.5, reach: 11,  sight: 11, splash: 1.7, ranged: true,  lobs: true },
] as const satisfies readonly UnitKind[];

export type UnitKindName = (typeof ROWS)[number]["name"];

/** A kind's row number is its id in the simulation and on the wire. */
export const UNIT_KINDS: readonly (Required<UnitKind> & { name: UnitKindName })[] = ROWS.map((row) => ({
  // Rows of one shape keep the loops that read them fast.
  ...{ breaksWalls: false, lobs: false, flanks: false, charges: false, braces: 1 },
  ...row,
}));

/** A stone flies over walls, and spares heroes. It cannot be thrown while an enemy unit is within `minRange`. */
export const STONE = { seconds: 1.3, minRange: 3 } as const;

export function unitKindId(name: UnitKindName): number {
  return UNIT_KINDS.findIndex((kind) => kind.name === name);
}

export const SOLDIER = unitKindId("soldier");

/** A unit's states. They are the crowd's, in which an attacking unit is anchored. */
export const IDLE = 0;
export const MOVING = 1;
export const ATTACKING = 2;
export const UNIT_STATE_NAMES = ["idle", "moving", "attacking"] as const;

export const STEERING_NAMES = ["basic", "flocking", "context"] as const;
export type SteeringName = (typeof STEERING_NAMES)[number];
