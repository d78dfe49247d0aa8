import type { UnitKindName } from "../units.ts";
import type { Blast } from "./missiles.ts";

/** What using an ability takes: seconds until it can be used again, and energy. */
interface Price {
  cooldown: number;
  cost: number;
}

/** It lands where the hero aims, but no nearer and no farther than this. */
export interface Aimed {
  minRange: number;
  range: number;
}

/** What it adds to units' damage, and takes off their wounds, as shares. */
export interface Boost {
  might: number;
  armour: number;
}

/** Allied units within `radius` charge to it, and are boosted within `zone`. Allied heroes in the radius heal. */
export interface BannerAbility extends Price, Aimed, Boost {
  effect: "banner";
  radius: number;
  zone: number;
  seconds: number;
  /** Health a second. */
  healing: number;
}

/** Units appear round the hero. They repeat `pattern` until there are this many of the match's squads. */
export interface SummonAbility extends Price {
  effect: "summon";
  squads: number;
  pattern: readonly UnitKindName[];
}

/** It stops bullets, charges, units and heroes within `arc` radians of the aim, and boosts allies within `zone`. */
export interface ShieldAbility extends Price, Boost {
  effect: "shield";
  seconds: number;
  arc: number;
  zone: number;
  /** What the hero's speed is multiplied by meanwhile, and the damage of what it turns round. */
  pace: number;
  power: number;
}

/** Nothing hurts the hero in the air. The blast is its landing. */
export interface LeapAbility extends Price, Aimed, Blast {
  effect: "leap";
  seconds: number;
}

/** A row of pillars across the aim. The blast is each one's rising. */
export interface WallAbility extends Price, Aimed, Blast {
  effect: "wall";
  pillars: number;
  seconds: number;
  /** Of each pillar. */
  health: number;
}

/** Each lands after `delay` seconds, and leaves a boulder for `seconds`. */
export interface MeteorAbility extends Price, Aimed, Blast {
  effect: "meteor";
  meteors: number;
  delay: number;
  seconds: number;
}

/** The retinue holds a line across the aim and is boosted there, or leaves its line and follows. */
export interface LineAbility extends Price, Aimed, Boost {
  effect: "line";
}

/** A rank of riders sets off from behind the hero. */
export interface CavalryAbility extends Price {
  effect: "cavalry";
  riders: number;
}

export type Ability =
  | BannerAbility
  | SummonAbility
  | ShieldAbility
  | LeapAbility
  | WallAbility
  | MeteorAbility
  | LineAbility
  | CavalryAbility;

export type EffectName = Ability["effect"];
export type AbilityOf<Name extends EffectName> = Extract<Ability, { effect: Name }>;

/** The slots that hold an `Ability`: E and Q on a keyboard. */
export const ABILITY_SLOTS = ["skill", "ultimate"] as const;
export type AbilitySlot = (typeof ABILITY_SLOTS)[number];

/** A hero's ability with this effect, if it has one. */
export function abilityOf<Name extends EffectName>(
  { abilities }: { abilities: Record<AbilitySlot, Ability> },
  effect: Name,
): AbilityOf<Name> | undefined {
  const ability = abilities.skill.effect === effect ? abilities.skill : abilities.ultimate;
  return ability.effect === effect ? (ability as AbilityOf<Name>) : undefined;
}
