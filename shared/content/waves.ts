import type { SizeName } from "./match.ts";

export interface MatchSize {
  /** Units that each lane of each side is sent in an ordinary wave. */
  wave: number;
  /** The distance between neighbours in a marching wave. */
  spacing: number;
  /** Waves already on the march when the match begins. */
  openingWaves: number;
  /** Units in a summoned squad. */
  squad: number;
  nexusHealth: number;
  /** A raid's boss has this much for each hero. It is easier to hit over a thin crowd. */
  bossHealth: number;
  /** A boss that is wounded by stuns has its health raised to make up for this many. They are rarer on a wide field. */
  usualStuns: number;
  /** Multiplies the defenders' waves in a raid, who need fewer troops where heroes count for more. */
  defenders: number;
  /** Multiplies what ground is worth late on. Heroes steady a small battle, and its own weight a large one. */
  momentum: number;
  /** Multiplies all damage to units. A front must fell them as fast as they come, or they queue behind it. */
  damageTaken: number;
  /** How many times in each round of its patterns a boss turns on the armies. */
  rampages: number;
  /** A boss's blows fell units this much farther out than they hurt heroes. */
  shock: number;
  /** Multiplies archers' share of a wave. Too many make a line that those behind are slow to pass. */
  shooters: number;
}

// biome-ignore format: a table
export const MATCH_SIZES: Record<SizeName, MatchSize> = {
  skirmish: { wave: 18,  spacing: 1.6,  openingWaves: 1, squad: 8,   nexusHealth: 1400,  bossHealth: 12200, usualStuns: 11.3, defenders: 0.33, momentum: 2, damageTaken: 1, rampages: 1, shock: 0, shooters: 1 },
  battle:   { wave: 58,  spacing: 1.15, openingWaves: 2, squad: 24,  nexusHealth: 5000,  bossHealth: 15000, usualStuns: 11.3, defenders: 0.43, momentum: 1, damageTaken: 1, rampages: 1, shock: 0, shooters: 1 },
  war:      { wave: 130, spacing: 1.05, openingWaves: 3, squad: 48,  nexusHealth: 9000,  bossHealth: 14500, usualStuns: 6,    defenders: 0.55, momentum: 2, damageTaken: 1, rampages: 1, shock: 0, shooters: 1 },
  legion:   { wave: 210, spacing: 1.05, openingWaves: 4, squad: 60,  nexusHealth: 6000,  bossHealth: 10000, usualStuns: 0,    defenders: 0.8, momentum: 2, damageTaken: 4, rampages: 3, shock: 3, shooters: 0.4 },
};

export const WAVE = {
  seconds: 8,
  /** Waves leave this share of the unit limit free for summoned squads. */
  reserve: 0.05,
  /** The rest is shared out by the strength of each side's waves, but never less than this to one. */
  minRoom: 0.25,
} as const;

/** Every few waves a side pours its strength into one lane, and the others between them give up `drawn` waves. */
export const SURGE = { everyWaves: 4, waves: 2, strength: 2, drawn: 0.8 } as const;
