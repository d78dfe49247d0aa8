import { ARENAS } from "./arenas/list.ts";
import type { BossName } from "./bosses/kinds.ts";

export const TICK_RATE = 30;
export const SEATS = 8;

export const MODE_NAMES = ["raid", "versus", "siege"] as const;
export type ModeName = (typeof MODE_NAMES)[number];

export const SIZE_NAMES = ["skirmish", "battle", "war", "legion"] as const;
export type SizeName = (typeof SIZE_NAMES)[number];

/** The most units alive at once, both armies together. */
export const UNIT_LIMITS: Record<SizeName, number> = {
  skirmish: 300,
  battle: 1200,
  war: 4000,
  legion: 20_000,
};

export type ArenaName = keyof typeof ARENAS;
export const ARENA_NAMES = Object.keys(ARENAS) as readonly ArenaName[];

export const DIFFICULTY_NAMES = ["easy", "normal", "hard"] as const;
export type DifficultyName = (typeof DIFFICULTY_NAMES)[number];

export interface MatchSetup {
  mode: ModeName;
  size: SizeName;
  arena: ArenaName;
  difficulty: DifficultyName;
  /** In a siege, the first. */
  boss: BossName;
  /** For a daily siege: its UTC day, which sets its waves and its twist. */
  day?: string;
}

export const DEFAULT_SETUP: MatchSetup = {
  mode: "raid",
  size: "battle",
  arena: "causeway",
  difficulty: "normal",
  boss: "dragon",
};

export const SUDDEN_DEATH_SECONDS = 480;
