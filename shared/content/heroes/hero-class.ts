import type { Ability, AbilitySlot } from "./abilities.ts";
import type { Blast, Missile, WeaponLook } from "./missiles.ts";
import type { Perks } from "./perks.ts";

export interface HeroStats {
  health: number;
  speed: number;
  maxEnergy: number;
  /** The share of units' blows that it does not feel. */
  armour: number;
  /** How many of the match's squads may follow it as its retinue. */
  retinue: number;
}

export interface Weapon extends Missile {
  look: WeaponLook;
  /** Seconds from one firing to the next. */
  cooldown: number;
  /** Shots in each firing, and the radians between neighbours. */
  shots: number;
  spread: number;
  /** Multiply all its damage, and its damage to the boss and to heroes. */
  power: number;
  slaying: number;
  /** Units that lightning leaps to from where the first shot of a firing ends. */
  chain: number;
  /** What a full retinue adds there. */
  volley: Blast | null;
}

/** A weapon's figures where its class says nothing. */
export const PLAIN_WEAPON = {
  shots: 1,
  spread: 0.13,
  power: 1,
  slaying: 1,
  chain: 0,
  pierce: 0,
  splash: 0,
  throwSpeed: 0,
  volley: null,
} as const satisfies Partial<Weapon>;

/** Nothing hurts a hero while it dashes. */
export interface Dash {
  cooldown: number;
  speed: number;
  seconds: number;
}

export interface HeroClass {
  name: string;
  /** An SVG path's strokes, on a grid of 24. */
  icon: string;
  stats: HeroStats;
  abilities: { weapon: Weapon; dash: Dash } & Record<AbilitySlot, Ability>;
}

/** What one hero can do: its class, with its upgrades. The server runs it, and the client's prediction reads it. */
export interface Loadout extends Pick<HeroClass, "stats" | "abilities"> {
  perks: Perks;
}
