import { TAU } from "../../math/angle.ts";
import type { Blast, HazardKind, Stream, Sweep } from "../hazard-kind.ts";
import { barrages } from "./barrage.ts";
import type { BossKind } from "./boss-kind.ts";

const RADIUS = 1.5;

// biome-ignore format: a table
export const DRAGON_BARRAGES = barrages(RADIUS, [
  { name: "fan",    stage: 0, volleys: 4,  interval: 0.6,  turn: 0,    bullets: 5,  spacing: 0.36,     speed: 8,   curl: 0,    life: 2.5, radius: 0.25, damage: 24 },
  { name: "ring",   stage: 0, volleys: 3,  interval: 0.8,  turn: 0.2,  bullets: 18, spacing: TAU / 18, speed: 6,   curl: 0,    life: 3.5, radius: 0.25, damage: 24 },
  { name: "spiral", stage: 1, volleys: 16, interval: 0.15, turn: 0.3,  bullets: 4,  spacing: TAU / 4,  speed: 6.5, curl: 0.25, life: 3.2, radius: 0.25, damage: 24 },
  { name: "scythe", stage: 1, volleys: 3,  interval: 0.8,  turn: 0,    bullets: 6,  spacing: 0.07,     speed: 7,   curl: 0,    life: 2.8, radius: 0.3,  damage: 34 },
  { name: "whirl",  stage: 2, volleys: 4,  interval: 0.6,  turn: 0.2,  bullets: 16, spacing: TAU / 16, speed: 5.5, curl: -0.3, life: 3.8, radius: 0.3,  damage: 27 },
  { name: "lance",  stage: 2, volleys: 8,  interval: 0.3,  turn: 0,    bullets: 3,  spacing: 0.5,      speed: 11,  curl: 0,    life: 1.8, radius: 0.2,  damage: 20 },
]);

/** The share of a charge's time at which it lands, having covered 99% of its line. */
const LANDING = 0.75;

export const LUNGE: Sweep = {
  shape: "sweep",
  until: LANDING,
  radius: RADIUS,
  damage: 65,
  knockSpeed: 26,
  unitDamage: 45,
  isBody: true,
};
export const SHOCKWAVE: Blast = {
  shape: "blast",
  at: LANDING,
  radius: 3.2,
  damage: 50,
  knockSpeed: 26,
  unitDamage: 18,
  event: "shockwave",
};
export const DRAGON_CHARGE: HazardKind = {
  name: "charge",
  parts: [LUNGE, SHOCKWAVE],
  hitsOnce: true,
  endsOnStun: true,
};

/** A charge that ends against something solid, with no shockwave. */
export const DRAGON_CRASH: HazardKind = {
  ...DRAGON_CHARGE,
  name: "crash",
  parts: [{ ...LUNGE, until: 0.68 }],
  stuns: true,
};

export const FLAMES: Stream = {
  shape: "stream",
  delay: 1.4,
  length: 7,
  radius: 3.5,
  damage: 60,
  knockSpeed: 12,
  unitBurn: 48,
};
export const DRAGON_FIRE: HazardKind = { name: "fire", parts: [FLAMES], hitsOnce: true, endsOnStun: true };
export const FIRE_RUN = {
  /** By stage. */
  passes: [1, 2, 2],
  /** Its length is this share of the arena's, and so grows with the armies. */
  arenaShare: 0.42,
  maxLength: 64,
  speed: 16,
} as const;

const DIVE_BLAST: Blast = { ...SHOCKWAVE, radius: 5.5, unitDamage: 40 };
export const DRAGON_DIVE: HazardKind = { ...DRAGON_CHARGE, name: "dive", parts: [LUNGE, DIVE_BLAST] };
export const DIVE = {
  loomSeconds: 6,
  /** For each of the nexus's heroes. */
  damageToStop: 100,
  /** Of the nexus's whole health. */
  nexusShare: 0.08,
} as const;

export const DRAGON = {
  name: "dragon",
  radius: RADIUS,
  segments: [],
  flies: true,
  health: 12_000,
  toughness: 1.03,
  stunWound: 0.03,
  phases: ["orbit", "stage", "hold", "charge", "recover", "soar", "inhale", "breathe", "loom"],
  dodgePhases: ["stage", "hold", "charge"],
  hazards: [...DRAGON_BARRAGES, DRAGON_CHARGE, DRAGON_CRASH, DRAGON_FIRE, DRAGON_DIVE],
} as const satisfies BossKind;
