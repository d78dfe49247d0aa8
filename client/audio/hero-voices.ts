import type { MissileLook } from "@nexusfall/shared/content/heroes/missiles";
import { boom, type Note, note, tune, type Voice } from "./notes.ts";

/** Struck metal: partials that are no harmonics of one another. */
function clang(pitch: number, seconds: number, gain: number): Note[] {
  return [1, 1.51, 2.76].map((partial, index) =>
    note("sine", pitch * partial, pitch * partial * 0.99, seconds / (1 + index / 2), gain / (1 + index / 2)),
  );
}

/** Brass: two reeds a little apart, which swell. */
function horn(semitones: number[], beat: number, seconds: number, gain: number): Note[] {
  return [0, 0.12].flatMap((detune) =>
    tune(
      "sawtooth",
      semitones.map((semitone) => semitone + detune),
      beat,
      seconds,
      gain / 2,
    ).map((each) => ({ ...each, attack: 0.06 })),
  );
}

/** The same short note, struck at each of these delays. */
function patter(struck: Note, delays: number[]): Note[] {
  return delays.map((delay) => ({ ...struck, delay }));
}

const HOOVES = patter(
  note("triangle", 170, 60, 0.07, 0.3),
  [0, 1, 2, 3, 4].flatMap((bound) => [0.1, 0.17, 0.25].map((beat) => bound * 0.28 + beat)),
);

/** A ranger twangs, a knight swishes, a mage hums and a marshal's javelin whistles. */
// biome-ignore format: a table
export const MISSILE_VOICES: Record<`${MissileLook}${"Shot" | "Burst"}`, Voice> = {
  bulletShot:      { rest: 0.07, wander: 0.06, notes: [note("triangle", 980, 260, 0.12, 0.16), note("noise", 4200, 1800, 0.04, 0.08)] },
  bulletBurst:     { rest: 0.07, wander: 0.2, notes: [note("noise", 1500, 300, 0.14, 0.22), note("sine", 190, 70, 0.1, 0.16)] },
  sweepShot:       { rest: 0.12, wander: 0.12, notes: [note("noise", 2200, 350, 0.24, 0.42, { attack: 0.05 }), note("sine", 140, 70, 0.16, 0.14, { attack: 0.04 })] },
  sweepBurst:      { rest: 0.12, wander: 0.1, notes: [...clang(620, 0.25, 0.08), note("noise", 900, 150, 0.14, 0.3), note("sine", 130, 50, 0.14, 0.25)] },
  boltShot:        { rest: 0.12, wander: 0.04, notes: [note("sine", 220, 660, 0.34, 0.13, { attack: 0.04 }), note("sine", 333, 1000, 0.3, 0.07, { attack: 0.06 }), note("noise", 900, 3800, 0.25, 0.07, { attack: 0.1 })] },
  boltBurst:       { rest: 0.12, wander: 0.1, notes: [note("sine", 700, 110, 0.25, 0.18), ...clang(1320, 0.3, 0.04)] },
  javelinShot:     { rest: 0.12, wander: 0.08, notes: [note("noise", 1200, 3600, 0.14, 0.24, { attack: 0.03 }), note("sine", 1900, 1250, 0.3, 0.04, { attack: 0.05 })] },
  javelinBurst:    { rest: 0.15, wander: 0.12, notes: [note("triangle", 260, 70, 0.1, 0.28), ...patter(note("noise", 2400, 800, 0.04, 0.18), [0.24, 0.28, 0.3, 0.35])] },
  riderShot:       { rest: 1, wander: 0.05, notes: HOOVES },
  riderBurst:      { rest: 0.1, wander: 0.2, notes: [note("noise", 700, 120, 0.2, 0.3), note("sine", 110, 45, 0.18, 0.25)] },
  reflectionShot:  { rest: 0.08, wander: 0.1, notes: [note("triangle", 700, 2100, 0.14, 0.09)] },
  reflectionBurst: { rest: 0.08, wander: 0.15, notes: [note("noise", 2200, 400, 0.16, 0.22), note("sine", 320, 90, 0.12, 0.16)] },
  sparkShot:       { rest: 0.2, wander: 0.1, notes: [note("noise", 2500, 5000, 0.25, 0.14)] },
  sparkBurst:      { rest: 0.08, wander: 0.25, notes: [note("noise", 3600, 1500, 0.05, 0.12)] },
  arcShot:         { rest: 0.14, wander: 0.25, notes: [note("sawtooth", 1500, 240, 0.09, 0.04), ...patter(note("noise", 5000, 2500, 0.025, 0.16), [0, 0.035, 0.08])] },
  arcBurst:        { rest: 0.3, wander: 0.3, notes: [note("noise", 3000, 1200, 0.04, 0.1)] },
};

/** Rewards are bells that rise, and orders are horns. */
// biome-ignore format: a table
export const HERO_VOICES = {
  dash:           { rest: 0.1, wander: 0.1, notes: [note("noise", 500, 3400, 0.26, 0.5, { attack: 0.06 })] },
  heroHurt:       { rest: 0.2, wander: 0.08, notes: [note("square", 210, 70, 0.18, 0.2), note("noise", 900, 250, 0.12, 0.35)] },
  heroFell:       { rest: 0.3, notes: [...tune("triangle", [7, 3, 0, -5], 0.11, 0.4, 0.24), ...boom(0.5, 0.35)] },
  heroReturned:   { rest: 0.3, notes: tune("sine", [12, 19, 24], 0.07, 0.45, 0.16) },
  heroRevived:    { rest: 0.3, notes: [...tune("triangle", [0, 7, 16], 0.02, 1, 0.12), ...tune("sine", [19, 24, 28, 31], 0.09, 0.7, 0.1)] },
  levelGained:    { rest: 0.3, personal: true, notes: [...tune("triangle", [15, 19, 22, 27], 0.085, 0.6, 0.2), ...tune("sine", [3, 10, 34, 39], 0.085, 0.9, 0.09)] },
  grazed:         { rest: 0.1, personal: true, notes: [...tune("sine", [31, 38], 0.05, 0.35, 0.2), note("noise", 3000, 5200, 0.12, 0.14)] },
  closeCall:      { rest: 0.3, notes: [note("sine", 90, 45, 0.35, 0.35), ...tune("sine", [26, 31, 35, 38, 43], 0.05, 0.6, 0.16)] },
  bannerPlanted:  { rest: 0.3, notes: [note("sine", 150, 60, 0.15, 0.35, { delay: 0.15 }), ...horn([0, 7], 0.16, 0.55, 0.14)] },
  squadSummoned:  { rest: 0.3, notes: [note("noise", 400, 5000, 0.5, 0.2, { attack: 0.3 }), ...tune("triangle", [0, 7, 12, 16, 19], 0.06, 0.5, 0.16)] },
  unitsJoined:    { rest: 1, personal: true, notes: [...patter(note("noise", 1800, 900, 0.05, 0.14), [0, 0.07, 0.14]), ...tune("triangle", [0, 7], 0.14, 0.25, 0.07)] },
  shieldRaised:   { rest: 0.3, notes: [...clang(294, 0.6, 0.14), note("noise", 700, 2400, 0.12, 0.25), note("sine", 120, 70, 0.12, 0.25)] },
  blocked:        { rest: 0.07, wander: 0.12, notes: [...clang(1050, 0.3, 0.14), note("noise", 4200, 2500, 0.03, 0.2)] },
  leapt:          { rest: 0.3, notes: [note("sine", 90, 260, 0.3, 0.2), note("noise", 300, 1800, 0.5, 0.35, { attack: 0.15 })] },
  leapLanded:     { rest: 0.3, notes: [...boom(0.8, 0.7), ...clang(196, 0.5, 0.12)] },
  wallRaised:     { rest: 0.3, notes: [note("noise", 120, 700, 0.4, 0.6), note("sine", 55, 120, 0.35, 0.35), ...tune("sine", [29, 34, 36, 41], 0.04, 0.4, 0.05)] },
  crumbled:       { rest: 0.15, wander: 0.2, notes: [note("noise", 600, 120, 0.3, 0.3), ...patter(note("noise", 3400, 2200, 0.04, 0.12), [0.02, 0.09, 0.19])] },
  meteorCalled:   { rest: 0.3, notes: [note("noise", 3600, 350, 0.95, 0.35, { attack: 0.7 }), note("sine", 1500, 300, 0.95, 0.07, { attack: 0.5 })] },
  meteorLanded:   { rest: 0.15, wander: 0.1, notes: [...boom(1.3, 0.75), ...patter(note("noise", 1800, 600, 0.07, 0.16), [0.2, 0.33, 0.5])] },
  lineFormed:     { rest: 0.3, notes: [...horn([5, 0], 0.14, 0.45, 0.14), ...patter(note("triangle", 130, 55, 0.12, 0.35), [0.14, 0.3])] },
  lineLeft:       { rest: 0.3, notes: horn([0, 5], 0.12, 0.35, 0.13) },
  cavalryCharged: { rest: 0.3, notes: horn([5, 9, 12, 17, 12, 17], 0.1, 0.5, 0.16) },
  thunderDash:    { rest: 0.2, wander: 0.1, notes: [note("noise", 5000, 900, 0.08, 0.4), ...boom(0.45, 0.3)] },
  retaliation:    { rest: 0.3, notes: [...boom(0.4, 0.4), ...clang(233, 0.4, 0.1)] },
} satisfies Record<string, Voice>;
