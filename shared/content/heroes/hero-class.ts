import type { UnitKindName } from "../units.ts";

export interface HeroStats {
  health: number;
  speed: number;
  maxEnergy: number;
}

/** It fires shots that fly straight, and burst on the first thing that they touch. */
export interface Weapon {
  /** Seconds from one shot to the next. */
  cooldown: number;
  speed: number;
  range: number;
  radius: number;
  /** The radius of the burst. */
  splash: number;
  /** To every unit in the burst, and to the boss. */
  damage: number;
  heroDamage: number;
  nexusDamage: number;
}

/** Nothing hurts a hero while it dashes. */
export interface Dash {
  cooldown: number;
  speed: number;
  seconds: number;
}

/** What using an ability takes: seconds until it can be used again, and energy. */
interface Price {
  cooldown: number;
  cost: number;
}

/** Allied units within its radius rally to it, and allied heroes there heal so much a second. */
export interface BannerAbility extends Price {
  effect: "banner";
  radius: number;
  seconds: number;
  healing: number;
}

/** A squad appears round the hero. It repeats `pattern` until it has as many as the match's size allows. */
export interface SummonAbility extends Price {
  effect: "summon";
  pattern: readonly UnitKindName[];
}

export type Ability = BannerAbility | SummonAbility;

/** The slots that hold an `Ability`: E and Q on a keyboard. Only the server runs these. */
export const ABILITY_SLOTS = ["skill", "ultimate"] as const;
export type AbilitySlot = (typeof ABILITY_SLOTS)[number];

/** What one hero can do. The server runs it, and the client's prediction reads the same figures. */
export interface Loadout {
  stats: HeroStats;
  abilities: { weapon: Weapon; dash: Dash } & Record<AbilitySlot, Ability>;
}

export interface HeroClass extends Loadout {
  name: string;
}
