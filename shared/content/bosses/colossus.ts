import type { Beam, Blast, HazardKind, Ring, Sweep } from "../hazard-kind.ts";
import { BOSS_STAGES, type BossKind } from "./boss-kind.ts";

const RADIUS = 2.2;

export const MARCH = {
  /** Shares of the boss's `speed`. It hurries while no hero is within `sight`. */
  pace: 0.2,
  hurry: 0.33,
  sight: 17,
  acceleration: 9,
  seconds: 4,
  unitDamage: 45,
} as const;

/** `times` is by stage. */
export const STAMP = { times: [1, 2, 3], seconds: 2.3, liftSeconds: 1.1, tremorUnitDamage: 18 } as const;
export const FOOTFALL: Blast = {
  shape: "blast",
  at: STAMP.liftSeconds / STAMP.seconds,
  radius: 4.6,
  damage: 65,
  knockSpeed: 26,
  unitDamage: 45,
  event: "stamp",
};
export const TREMOR: Ring = {
  shape: "ring",
  delay: STAMP.liftSeconds,
  from: FOOTFALL.radius,
  to: 12.5,
  gap: 1.1,
  radius: 0.35,
  damage: 34,
  knockSpeed: 14,
};
export const COLOSSUS_STAMP: HazardKind = {
  name: "stamp",
  parts: [FOOTFALL, TREMOR],
  hitsOnce: true,
  endsOnStun: true,
};

export const GAZE_SECONDS = 3.6;
export const GAZE: Beam = {
  shape: "beam",
  delay: 1.1,
  arms: 1,
  turn: 1.7,
  from: 0.8,
  to: 15,
  radius: 0.5,
  damage: 45,
  knockSpeed: 0,
  unitBurn: 180,
};
/** By stage, each of which adds an arm: one that turns clockwise, and one the other way. */
export const COLOSSUS_BEAMS = BOSS_STAGES.map((stage) =>
  [1, -1].map(
    (way): HazardKind => ({
      name: "beam",
      parts: [{ ...GAZE, arms: stage + 1, turn: way * GAZE.turn }],
      hitsOnce: false,
      endsOnStun: true,
    }),
  ),
);

/** `atHeroes` is its throws by stage. It lifts a boulder for the first `liftSeconds` of a throw's `seconds`. One that has landed lasts `boulderSeconds`. */
export const HURL = {
  atHeroes: [1, 2, 3],
  range: 24,
  seconds: 1.9,
  liftSeconds: 0.8,
  interval: 1.15,
  boulderSeconds: 50,
} as const;
export const IMPACT: Blast = { ...FOOTFALL, at: 1, radius: 3.3, damage: 55, event: "boulderLanded" };
export const COLOSSUS_HURL: HazardKind = {
  name: "hurl",
  parts: [IMPACT],
  hitsOnce: true,
  heldSeconds: HURL.liftSeconds,
};

export const BARGE = { holdSeconds: 0.6, seconds: 1.8, distance: 11, recoverSeconds: 0.6 } as const;
const SHOULDER: Sweep = {
  shape: "sweep",
  until: 0.75,
  radius: RADIUS,
  damage: 70,
  knockSpeed: 30,
  unitDamage: 45,
  isBody: true,
};
export const COLOSSUS_CHARGE: HazardKind = {
  name: "barge",
  parts: [SHOULDER],
  hitsOnce: true,
  endsOnStun: true,
};
/** The same charge, ending on a boulder. */
export const COLOSSUS_TRIP: HazardKind = { ...COLOSSUS_CHARGE, name: "trip", stuns: true };

/** The nexus loses `nexusShare` of its whole health, and throws the colossus back. */
export const SMASH = { seconds: 2.2, nexusShare: 0.07, thrownBack: 26, thrownSeconds: 3 } as const;
export const COLOSSUS_SMASH: HazardKind = {
  name: "smash",
  parts: [{ ...FOOTFALL, at: 1, radius: 5.5, event: "shockwave" }],
  hitsOnce: true,
  endsOnStun: true,
};

export const COLOSSUS = {
  name: "colossus",
  radius: RADIUS,
  segments: [],
  flies: false,
  health: 12_000,
  toughness: 0.94,
  stunWound: 0,
  phases: ["march", "stamp", "beam", "hurl", "hold", "charge", "recover", "smash", "repelled"],
  dodgePhases: ["stamp", "hold", "charge"],
  hazards: [
    COLOSSUS_STAMP,
    ...COLOSSUS_BEAMS.flat(),
    COLOSSUS_HURL,
    COLOSSUS_CHARGE,
    COLOSSUS_TRIP,
    COLOSSUS_SMASH,
  ],
} as const satisfies BossKind;
