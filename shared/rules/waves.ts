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
}

// biome-ignore format: a table
export const MATCH_SIZES: Record<SizeName, MatchSize> = {
  skirmish: { wave: 18,  spacing: 1.6,  openingWaves: 1, squad: 12, nexusHealth: 6000 },
  battle:   { wave: 54,  spacing: 1.15, openingWaves: 2, squad: 24, nexusHealth: 12000 },
  war:      { wave: 130, spacing: 1.05, openingWaves: 3, squad: 48, nexusHealth: 18000 },
};

export const WAVE = {
  seconds: 8,
  /** Shares of a wave. Brutes lead it, archers follow it, and the rest are soldiers. */
  brutes: 0.04,
  archers: 0.28,
  /** Waves leave this share of the unit limit free for summoned squads. */
  reserve: 0.08,
} as const;

/** Every few waves a side pours its strength into one lane, and the other two ebb. */
export const SURGE = { everyWaves: 4, waves: 2, strength: 2, ebb: 0.6, brutes: 0.08 } as const;
