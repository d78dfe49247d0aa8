import type { Blast } from "./missiles.ts";

/** What upgrades can give any hero, each with its value for a hero who has none. */
export const NO_PERKS = {
  /** Blades that circle it, and the arcs of lightning that each sends when it cuts. */
  blades: 0,
  bladeArcs: 0,
  /** 1 if its dash leaves fire, and if its shots do. */
  burningDash: 0,
  kindling: 0,
  /** Multiplies the radius and the damage of its fires. */
  fire: 1,
  /** 1 if its dash ends in a blast, and if being hurt sets one off. */
  thunderDash: 0,
  retaliation: 0,
  /** Sparks that fly from a graze. */
  grazeSparks: 0,
  /** Health a second while it is hitting something. */
  leech: 0,
  /** Multiply the energy that it earns, and how fast it revives an ally. */
  energyGain: 1,
  reviveSpeed: 1,
  /** Within `auraRadius`: a boost for allied units, health a second for them, and a share off enemy units' damage. */
  auraRadius: 8,
  might: 0,
  armour: 0,
  mending: 0,
  dread: 0,
  /** Soldiers who join it for each unit that it kills. */
  recruits: 0,
  /** Squads of archers, and of brutes, that join it each minute. */
  archers: 0,
  brutes: 0,
  /** The share that it adds to its side's waves. */
  levy: 0,
  /** Squads that rise where it falls. */
  lastRites: 0,
};
export type Perks = typeof NO_PERKS;

export function hasAura({ might, armour, mending, dread }: Perks): boolean {
  return might + armour + mending + dread > 0;
}

// biome-ignore format: a table
export const PERK_BLASTS = {
  /** A blade's cut and a fire's burn come four times a second. */
  blade:       { radius: 1.1, throwSpeed: 0,  damage: { units: 16, boss: 22,  heroes: 5,  nexus: 2 } },
  fire:        { radius: 1.3, throwSpeed: 0,  damage: { units: 5,  boss: 8,   heroes: 2,  nexus: 0 } },
  thunderDash: { radius: 3.2, throwSpeed: 13, damage: { units: 18, boss: 70,  heroes: 8,  nexus: 0 } },
  retaliation: { radius: 4.5, throwSpeed: 16, damage: { units: 32, boss: 120, heroes: 12, nexus: 0 } },
} as const satisfies Record<string, Blast>;

/** Blades circle at this radius, and this many radians a second. */
export const BLADE_ORBIT = { radius: 3, speed: 3.6 } as const;
/** A fire burns for `seconds`, and a hero's shots light one at most this often. */
export const FIRE = { seconds: 3, kindledEvery: 1.2 } as const;
export const RETALIATION_COOLDOWN = 4;
