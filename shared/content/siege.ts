import { combinationAt } from "../math/combinations.ts";
import { BOSS_NAMES, type BossName } from "./bosses/kinds.ts";
import { ARENA_NAMES, type ArenaName, type MatchSetup } from "./match.ts";
import { WAVE_MIXES, type WaveMix } from "./wave-mixes.ts";

/** A figure that grows steadily from the start of a siege. */
export interface Growth {
  from: number;
  perMinute: number;
}

export const SIEGE = {
  /** The horde's waves, measured as a raid's are. */
  horde: { from: 1.5, perMinute: 0.12 },
  /** The horde's damage doubles in this many seconds, and the wounds of both armies' units halve in this many. */
  mightDoublesIn: 200,
  woundsHalveIn: 330,
  /** A boss wakes this long after the last one woke, but no sooner than `respite` after that one fell. */
  bossEvery: 100,
  respite: 15,
  /** A boss's share of a raid's health, and its ferocity, by when it wakes. */
  bossHealth: { from: 0.23, perMinute: 0.014 },
  ferocity: { from: 1.4, perMinute: 0.3 },
  /** As a raid's, but less, since every siege ends at the nexus. */
  exposure: 0.8,
  /** From `after` seconds on, all of these grow at this share of their pace, so that better play earns more time. */
  easing: { after: 450, pace: 0.5 },
  /** Multiplies the health of the blue nexus. */
  nexusHealth: 0.6,
  /** The share of its whole health that the nexus gets back when a boss falls. */
  mending: 0.25,
  /** With the minute that the nexus then takes to drain, a siege is over within 20. */
  suddenDeathAt: 1130,
} as const;

/** What sets one day's siege apart. */
export interface Twist {
  mix: WaveMix;
  /** Multiply the horde's numbers and its damage. */
  horde: number;
  might: number;
  /** The levels that heroes start with. */
  levels: number;
}

export const NO_TWIST: Twist = { mix: WAVE_MIXES.ordinary, horde: 1, might: 1, levels: 0 };

// biome-ignore format: a table
export const TWISTS = {
  cavalry:     { ...NO_TWIST, horde: 0.85, mix: { ...WAVE_MIXES.ordinary, rider: 0.2 } },
  giants:      { ...NO_TWIST, horde: 0.6,  mix: { ...WAVE_MIXES.ordinary, brute: 0.16 } },
  bombardment: { ...NO_TWIST, horde: 0.85, mix: { ...WAVE_MIXES.ordinary, catapult: 0.06 } },
  swarm:       { ...NO_TWIST, horde: 1.35, might: 0.6, mix: {} },
  headStart:   { ...NO_TWIST, horde: 1.15, might: 1.15, levels: 4 },
} satisfies Record<string, Twist>;

export type TwistName = keyof typeof TWISTS;
const TWIST_NAMES = Object.keys(TWISTS) as TwistName[];

const DAY_MILLISECONDS = 86_400_000;

/** The UTC day, such as "2027-01-31". */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

export function dayNumber(day: string): number {
  return Date.parse(day) / DAY_MILLISECONDS;
}

function choicesOf(day: string): [TwistName, ArenaName, BossName] {
  return combinationAt(dayNumber(day), TWIST_NAMES, ARENA_NAMES, BOSS_NAMES);
}

export function twistOf(day: string): TwistName {
  return choicesOf(day)[0];
}

export function dailySetup(day: string): MatchSetup {
  const [, arena, boss] = choicesOf(day);
  return { mode: "siege", size: "battle", difficulty: "normal", arena, boss, day };
}
