import type { AbilityOf, EffectName } from "./abilities.ts";
import type { Dash, HeroStats, Weapon } from "./hero-class.ts";
import type { Perks } from "./perks.ts";

export type Modifier = (value: number) => number;

export const plus =
  (amount: number): Modifier =>
  (value) =>
    value + amount;
export const times =
  (factor: number): Modifier =>
  (value) =>
    value * factor;

type Change<Part> = { [Figure in keyof Part as Part[Figure] extends number ? Figure : never]?: Modifier };

/** By the part of a loadout that they change. `skill` is whichever ability is on E. */
export type Changes = {
  stats?: Change<HeroStats>;
  weapon?: Change<Weapon>;
  dash?: Change<Dash>;
  skill?: { cooldown: Modifier };
  perks?: Change<Perks>;
} & { [Name in EffectName]?: Change<AbilityOf<Name>> };

/** It is offered only to a hero who has every part that it changes, and for whom it would change something. */
export interface Upgrade {
  name: string;
  /** What it is mainly for. The offer and the scoreboard colour it by this. */
  family: "weapon" | "body" | "ability" | "army";
  /** An SVG path's strokes, on a grid of 24. */
  icon: string;
  changes: Changes;
  /** How often it can be taken. By default, once. */
  ranks?: number;
  /** It is offered only to a hero who has all of these. */
  needs?: readonly string[];
}

const COMMON_PARTS: readonly string[] = ["stats", "weapon", "dash", "skill", "perks"];

/** It belongs to one class, or is opened by other upgrades. */
export function isSpecial({ changes, needs }: Upgrade): boolean {
  return needs !== undefined || Object.keys(changes).some((part) => !COMMON_PARTS.includes(part));
}
