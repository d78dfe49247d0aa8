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
  /** Shoots rather than strikes, and so can hurt the flying boss. */
  ranged: boolean;
  /** It attacks the enemy's pillars, which the others go round. */
  breaksWalls: boolean;
  /** Its share of an ordinary wave, and of a surge. Soldiers make up the rest. */
  waveShare: number;
  surgeShare: number;
}

/** A kind's row number is its id in the simulation and on the wire. */
// biome-ignore format: a table
export const UNIT_KINDS = [
  { name: "soldier", radius: 0.35, speed: 3,   health: 30,  damage: 8,  strikeInterval: 0.8, reach: 0.3, sight: 5, splash: 0,   ranged: false, breaksWalls: false, waveShare: 0,    surgeShare: 0    },
  { name: "archer",  radius: 0.3,  speed: 2.8, health: 16,  damage: 6,  strikeInterval: 1.4, reach: 4,   sight: 6, splash: 0,   ranged: true,  breaksWalls: false, waveShare: 0.28, surgeShare: 0.28 },
  { name: "brute",   radius: 0.7,  speed: 2.2, health: 180, damage: 30, strikeInterval: 1.8, reach: 0.4, sight: 5, splash: 1.1, ranged: false, breaksWalls: true,  waveShare: 0.03, surgeShare: 0.1  },
] as const satisfies readonly UnitKind[];

export type UnitKindName = (typeof UNIT_KINDS)[number]["name"];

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
