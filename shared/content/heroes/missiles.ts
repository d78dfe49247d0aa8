/** What one blow deals to each kind of victim. */
export interface Damage {
  units: number;
  boss: number;
  heroes: number;
  nexus: number;
}

/** It strikes everything within its radius at once. */
export interface Blast {
  radius: number;
  damage: Damage;
  /** The speed at which units fly off. At 0 they stay on their feet. */
  throwSpeed: number;
}

/** It also says what the hero holds: a crossbow, a greatsword, a staff or a javelin. */
export type WeaponLook = "bullet" | "sweep" | "bolt" | "javelin";
export type MissileLook = WeaponLook | "rider" | "reflection" | "spark" | "arc";

/** It flies straight, and ends at a rock, a prop, a hero, a nexus, the boss or the end of its range. */
export interface Missile extends Blast {
  look: MissileLook;
  speed: number;
  range: number;
  /** The share of its damage that it keeps for each unit that it passes through. At 0, the first unit stops it. */
  pierce: number;
  /** It also hurts the units within this radius of where it ends. */
  splash: number;
}

/** The missiles that are the same for every hero. */
// biome-ignore format: a table
export const MISSILES = {
  rider:      { look: "rider",      speed: 15, range: 22, radius: 0.9,  pierce: 0.93, splash: 0,   throwSpeed: 13, damage: { units: 60, boss: 120, heroes: 32, nexus: 25 } },
  reflection: { look: "reflection", speed: 30, range: 16, radius: 0.4,  pierce: 0,    splash: 1.4, throwSpeed: 0,  damage: { units: 30, boss: 90,  heroes: 14, nexus: 5 } },
  spark:      { look: "spark",      speed: 18, range: 9,  radius: 0.35, pierce: 0.8,  splash: 0,   throwSpeed: 0,  damage: { units: 24, boss: 40,  heroes: 8,  nexus: 3 } },
  arc:        { look: "arc",        speed: 40, range: 5,  radius: 0.1,  pierce: 0,    splash: 0,   throwSpeed: 0,  damage: { units: 16, boss: 0,   heroes: 0,  nexus: 0 } },
} as const satisfies Record<string, Missile>;

/** A missile's place in this list is its id on the wire. Any other id means the hero's own weapon. */
export const COMMON_MISSILES: readonly Missile[] = Object.values(MISSILES);
