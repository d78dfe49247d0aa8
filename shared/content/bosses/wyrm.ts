import { TAU } from "../../math/angle.ts";
import { lerp } from "../../math/scalar.ts";
import type { Blast, HazardKind, Ring, Stream } from "../hazard-kind.ts";
import { barrages } from "./barrage.ts";
import type { BossKind, Segment } from "./boss-kind.ts";

const RADIUS = 1.5;
const SEGMENT_COUNT = 16;

/** Thickest behind the neck. The last is the tail, which takes double damage. */
const SEGMENTS: Segment[] = Array.from({ length: SEGMENT_COUNT }, (_, index) => {
  const weak = index === SEGMENT_COUNT - 1;
  return {
    behind: 2.1 + 1.5 * index,
    radius: weak ? 1.1 : lerp(1.3, 0.85, (index / SEGMENT_COUNT) ** 2),
    weak,
  };
});

/**
 * A segment takes a bend at the speed that the head has by then, so these bound every part's acceleration:
 * 13.8² / 3.2 = 60 u/s² sideways, and 45 along. Speeds are shares of the boss's `speed`.
 */
export const CRAWL = {
  cruise: 0.65,
  sprint: 1.15,
  turnRadius: 3.2,
  acceleration: 45,
  unitDamage: 32,
} as const;

// biome-ignore format: a table
export const WYRM_BARRAGES = barrages(RADIUS, [
  { name: "spit",  stage: 0, volleys: 4, interval: 0.75, turn: 0,    bullets: 3, spacing: 0.4,  speed: 8,   curl: 0,     life: 2.2, radius: 0.35, damage: 27 },
  { name: "hook",  stage: 1, volleys: 4, interval: 0.7,  turn: 0,    bullets: 7, spacing: 0.42, speed: 6.5, curl: 0.3,   life: 2.8, radius: 0.3,  damage: 27 },
  { name: "spray", stage: 2, volleys: 9, interval: 0.3,  turn: 0.14, bullets: 4, spacing: 0.6,  speed: 7.5, curl: -0.15, life: 2.4, radius: 0.3,  damage: 27 },
]);

// biome-ignore format: a table
export const [QUILLS, SHARDS] = barrages(1.2, [
  { name: "quills", stage: 0, volleys: 8, interval: 0.09, turn: 0, bullets: 2,  spacing: TAU / 2,  speed: 5.5, curl: 0, life: 2.6, radius: 0.28, damage: 24 },
  { name: "shards", stage: 1, volleys: 1, interval: 0,    turn: 0, bullets: 10, spacing: TAU / 10, speed: 6,   curl: 0, life: 2,   radius: 0.28, damage: 20 },
]);

export const ERUPTION: Blast = {
  shape: "blast",
  at: 1,
  radius: 3.2,
  damage: 62,
  knockSpeed: 26,
  unitDamage: 45,
  event: "eruption",
};
export const WYRM_ERUPTION: HazardKind = {
  name: "eruption",
  parts: [ERUPTION],
  hitsOnce: true,
  endsOnStun: true,
};
/** `times` is by stage. */
export const BURROW = { times: [2, 3, 3], warningSeconds: 1.05 } as const;

export const JAWS: Stream = {
  shape: "stream",
  delay: 1.1,
  length: 2,
  radius: 2.9,
  damage: 62,
  knockSpeed: 26,
  unitDamage: 45,
  isBody: true,
};
export const WYRM_RUSH: HazardKind = { name: "rush", parts: [JAWS], hitsOnce: true, endsOnStun: true };
/** `times` is by stage. */
export const RUSH = { times: [2, 2, 2], distance: 26, baskSeconds: 2.5 } as const;

export const NOOSE: Ring = {
  shape: "ring",
  delay: 0.7,
  from: 5.4,
  to: 3.5,
  gap: 0,
  radius: 0.45,
  damage: 24,
  knockSpeed: 0,
};
export const CRUSH: Blast = { ...ERUPTION, radius: NOOSE.to, damage: 85, unitDamage: 200, event: "crush" };
export const WYRM_COIL: HazardKind = {
  name: "coil",
  parts: [CRUSH, NOOSE],
  hitsOnce: false,
  endsOnStun: true,
};
/** `damageToBreak` is for each hero that it hunts. */
export const COIL = { windSeconds: 1.8, squeezeSeconds: 4.2, damageToBreak: 100 } as const;

export const WYRM = {
  name: "wyrm",
  radius: RADIUS,
  segments: SEGMENTS,
  flies: false,
  health: 12_000,
  toughness: 1.45,
  stunWound: 0,
  phases: ["slither", "burrow", "breach", "rear", "rush", "bask", "bristle", "coil", "squeeze"],
  dodgePhases: ["rear", "squeeze"],
  hazards: [...WYRM_BARRAGES, QUILLS, SHARDS, WYRM_ERUPTION, WYRM_RUSH, WYRM_COIL],
} as const satisfies BossKind;
