import type { DifficultyName } from "./match.ts";

export interface Difficulty {
  /** Multiplies the boss's health. */
  toughness: number;
  /** Multiplies the boss's damage and rate of fire. */
  ferocity: number;
  /** Multiplies a raid's red waves. */
  horde: number;
  /** Multiplies what a stun costs a raid's boss. A longer fight has more of them. */
  stunWound: number;
}

// biome-ignore format: a table
export const DIFFICULTIES: Record<DifficultyName, Difficulty> = {
  easy:   { toughness: 0.7,  ferocity: 0.7,  horde: 0.65, stunWound: 1 },
  normal: { toughness: 1,    ferocity: 1,    horde: 1,    stunWound: 1 },
  hard:   { toughness: 1.46, ferocity: 1.15, horde: 1.15, stunWound: 0.8 },
};

export const RAID = {
  /** Heroes on the field from the start. The other seats enter when people take them. */
  heroes: 4,
  bossWakesAt: 12,
  /** The horde's waves against the defenders', at the start and at sudden death. */
  hordeFrom: 1.25,
  hordeTo: 2.5,
  /** Added to that for each hero past the first four. */
  hordePerHero: 0.1,
  /** The horde's damage at sudden death. It starts at 1. */
  mightTo: 2.6,
  /** The share by which the boss's wounds grow with the front at the red nexus, and shrink with it at the blue. */
  exposure: 1,
  /** However far the front falls back, they are multiplied by at least this. */
  minExposure: 0.1,
  /** The red nexus is this many times as strong as the blue. Its fall ends the waves. */
  redNexusHealth: 3,
} as const;

export const VERSUS = {
  bossWakesAt: 150,
  bossHealth: 11_000,
  /** What the army of the boss's killers multiplies its damage and its waves by, and for how long. */
  boon: { might: 1.5, waves: 1.2, seconds: 60 },
  bossReturnsAfter: 100,
} as const;

/**
 * What ground is worth: the share by which waves grow for a side whose front is at the enemy's door,
 * and shrink for the other. It starts below zero, which favours whoever is pushed back.
 */
export const MOMENTUM = { from: -0.5, to: 1.5, turnsAt: 130, fullAt: 400, max: 0.8 } as const;

/** As a nexus falls past each mark it is shielded, and its garrison pours out. */
export const LAST_STAND = { marks: [2 / 3, 1 / 3], shieldSeconds: 10, garrisonWaves: 1.5 } as const;

/**
 * Heroes cannot win by running past the war. A nexus takes `share` of their damage until, in some lane, the front has
 * come `liftsAt` of the way to it from the middle. It says so at most every `noticeSeconds`.
 */
export const WARD = { share: 0.2, liftsAt: 0.5, noticeSeconds: 10 } as const;

/** In sudden death a whole nexus drains away in this long. */
export const DRAIN_SECONDS = 60;

/**
 * An army takes an outpost in `seconds` by having at least `odds` times the enemy's units within its radius. Its
 * waves in that lane are then `waves` times the size, with a surge's share of heavy units, and its heroes return
 * there while no enemy is.
 */
export const OUTPOST = { radius: 5, seconds: 6, odds: 3, waves: 1.1 } as const;
