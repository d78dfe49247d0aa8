import {
  COLOSSUS_HURL,
  COLOSSUS_SMASH,
  COLOSSUS_STAMP,
  GAZE,
  HURL,
  SMASH,
  STAMP,
} from "@nexusfall/shared/content/bosses/colossus";
import type { HazardKind } from "@nexusfall/shared/content/hazard-kind";
import { length } from "@nexusfall/shared/math/vec";
import type { Scene } from "../../../net/scene.ts";
import type { BossPose } from "../boss-figure.ts";

/**
 * `hips` is their height and `lean` is radians forwards. Both hands are at `reach`, `spread` and `raise` from between
 * its feet. `knee` lifts the right foot. It moves into the stance at `hertz`.
 */
export type Stance = (typeof STANCES)["stand"];

// biome-ignore format: a table
const STANCES = {
  stand:  { hips: 2.3,  lean: 0.25,  twist: 0,     reach: 0.9,  spread: 3.1, raise: 2,   knee: 0,   hertz: 1.2 },
  rear:   { hips: 2.65, lean: -0.3,  twist: 0.25,  reach: 0,    spread: 4,   raise: 5.4, knee: 2.3, hertz: 1 },
  slam:   { hips: 1.5,  lean: 0.7,   twist: -0.15, reach: 1.6,  spread: 3.3, raise: 0.9, knee: 0,   hertz: 4.5 },
  gather: { hips: 1.8,  lean: 0.7,   twist: 0,     reach: 2.4,  spread: 1.1, raise: 2,   knee: 0,   hertz: 1.3 },
  blaze:  { hips: 1.9,  lean: -0.25, twist: 0,     reach: -1.3, spread: 4,   raise: 2.9, knee: 0,   hertz: 3.5 },
  grab:   { hips: 1.6,  lean: 0.9,   twist: 0,     reach: 2.9,  spread: 1.5, raise: 0.7, knee: 0,   hertz: 3 },
  hoist:  { hips: 2.5,  lean: -0.35, twist: 0,     reach: -0.9, spread: 1.5, raise: 7.2, knee: 0,   hertz: 1.9 },
  fling:  { hips: 2,    lean: 0.75,  twist: 0,     reach: 4,    spread: 1.5, raise: 2.6, knee: 0,   hertz: 3.2 },
  pound:  { hips: 1.6,  lean: 0.95,  twist: 0,     reach: 4.4,  spread: 0.9, raise: 1,   knee: 0,   hertz: 4.5 },
  crouch: { hips: 1.6,  lean: 0.6,   twist: 0.55,  reach: -0.6, spread: 2.9, raise: 1.4, knee: 0,   hertz: 1.4 },
  barge:  { hips: 2,    lean: 1,     twist: -0.6,  reach: -1.4, spread: 2.8, raise: 3,   knee: 0,   hertz: 3 },
  skid:   { hips: 1.6,  lean: 0.8,   twist: 0,     reach: 2.8,  spread: 2.4, raise: 0.7, knee: 0,   hertz: 2.5 },
  fallen: { hips: 0.95, lean: 1.3,   twist: 0.15,  reach: 3.6,  spread: 3.3, raise: 0.6, knee: 0,   hertz: 2 },
};
export const STANDING = STANCES.stand;

/** A blow's swing starts this long before it lands, so that it arrives on time. */
const SWING_SECONDS = 0.11;
const GRAB_SECONDS = 0.28;
const LUNGE_SPEED = 5;

/** Timed by its hazards, so that each blow lands as its warning ends. */
export function stanceOf({ hazards, time }: Scene, { boss, alive, phaseSeconds }: BossPose): Stance {
  const ageOf = (isIt: (kind: HazardKind) => boolean): number =>
    time - (hazards.findLast(({ kind }) => isIt(kind))?.time ?? -Infinity);
  /** The first stance whose time is not yet up. */
  const timed = (age: number, ...steps: [until: number, stance: Stance][]): Stance =>
    steps.find(([until]) => age < until)?.[1] ?? STANCES.stand;

  switch (alive ? boss.phase : "stunned") {
    case "stamp":
      return timed(
        ageOf((kind) => kind.name === COLOSSUS_STAMP.name),
        [STAMP.liftSeconds - SWING_SECONDS, STANCES.rear],
        [STAMP.liftSeconds + 0.6, STANCES.slam],
      );
    case "beam":
      return timed(
        ageOf(({ name }) => name === "beam"),
        [GAZE.delay - SWING_SECONDS, STANCES.gather],
        [9, STANCES.blaze],
      );
    case "hurl":
      return timed(
        ageOf((kind) => kind.name === COLOSSUS_HURL.name),
        [GRAB_SECONDS, STANCES.grab],
        [HURL.liftSeconds - SWING_SECONDS / 2, STANCES.hoist],
        [HURL.seconds, STANCES.fling],
      );
    case "smash":
      return ageOf((kind) => kind.name === COLOSSUS_SMASH.name) < SMASH.seconds - SWING_SECONDS
        ? STANCES.hoist
        : STANCES.pound;
    case "hold":
      return STANCES.crouch;
    case "charge":
      if (length(boss.velocity) > LUNGE_SPEED) return STANCES.barge;
      return phaseSeconds < 0.8 ? STANCES.crouch : STANCES.skid;
    case "repelled":
      return STANCES.skid;
    case "stunned":
      return STANCES.fallen;
    default:
      return STANCES.stand;
  }
}
