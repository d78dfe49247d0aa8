import type { Blast } from "./heroes/missiles.ts";

export interface PropKind {
  name: string;
  radius: number;
  mass: number;
  /** The share of its speed that it loses in a sixtieth of a second, and that it keeps in a bounce. */
  drag: number;
  bounce: number;
}

/** A kind's place in this list is its id on the wire. */
// biome-ignore format: a table
export const PROP_KINDS = [
  { name: "boulder", radius: 1,   mass: 8, drag: 0.018, bounce: 0.35 },
  { name: "keg",     radius: 0.5, mass: 2, drag: 0.04,  bounce: 0.45 },
] as const satisfies readonly PropKind[];

export type KnownProp = (typeof PROP_KINDS)[number];
export type PropKindName = KnownProp["name"];
export const PROP_KIND_NAMES = PROP_KINDS.map(({ name }) => name);

export const MAX_PROP_SPEED = 40;

/**
 * A boulder faster than `speed` throws units aside, and each that it kills slows it. Its damage is for each u/s,
 * and against the boss for no more than `bossSpeed`.
 */
export const CRUSH = { speed: 3, units: 5, boss: 25, bossSpeed: 14, slowing: 0.015 } as const;

/** Seconds from being lit to exploding: by a blow, and by another keg or a crash at more than `crashSpeed`. */
export const FUSE = { struck: 0.9, chained: 0.15, crashSpeed: 12 } as const;

/** It hurts the units of both armies, and the other foes of whoever set it off. */
export const KEG_BLAST: Blast = {
  radius: 3.5,
  throwSpeed: 16,
  damage: { units: 60, boss: 250, heroes: 30, nexus: 40 },
};
