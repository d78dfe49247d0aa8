import type { BossEventKind } from "@nexusfall/shared/content/bosses/events";
import type { BossCueKind } from "../render/bosses/cues.ts";
import { boom, note, tune, type Voice } from "./notes.ts";

const ROAR = [
  note("sawtooth", 125, 48, 1.5, 0.3, { attack: 0.2 }),
  note("sawtooth", 133, 55, 1.5, 0.25, { attack: 0.25 }),
  note("noise", 800, 180, 1.4, 0.5, { attack: 0.2 }),
];

// biome-ignore format: a table
export const BOSS_VOICES: Record<BossCueKind | BossEventKind, Voice> = {
  volley:        { rest: 0.12, wander: 0.05, notes: [note("sine", 420, 130, 0.2, 0.17), note("sawtooth", 210, 90, 0.12, 0.04)] },
  bossHurt:      { rest: 0.15, wander: 0.15, notes: [note("square", 120, 75, 0.06, 0.06)] },
  stalk:         { rest: 0.5, notes: [note("sawtooth", 62, 96, 0.7, 0.2, { attack: 0.3 }), note("noise", 200, 420, 0.7, 0.25, { attack: 0.3 })] },
  // The warning: nothing else rises like it, and it peaks as the lunge begins.
  windUp:        { rest: 0.3, notes: [...tune("square", [24, 24], 0.13, 0.11, 0.16), note("sawtooth", 260, 1250, 0.72, 0.22, { attack: 0.6 })] },
  lunge:         { rest: 0.3, notes: [note("noise", 2600, 260, 0.5, 0.7, { delay: 0.3, attack: 0.15 })] },
  shockwave:     { rest: 0.2, notes: boom(0.8, 0.8) },
  // Each of these rises until its blow lands.
  inhale:        { rest: 1, notes: [note("noise", 300, 2400, 1.4, 0.3, { attack: 1.2 }), note("sawtooth", 70, 190, 1.4, 0.14, { attack: 1.1 }), note("noise", 1500, 350, 2.8, 0.6, { delay: 1.4, attack: 0.15 }), note("sawtooth", 95, 55, 2.4, 0.16, { delay: 1.4, attack: 0.1 })] },
  rumble:        { rest: 0.5, notes: [note("noise", 90, 700, 1.05, 0.6, { attack: 0.9 }), note("sawtooth", 38, 120, 1.05, 0.22, { attack: 0.9 })] },
  shriek:        { rest: 1, notes: [note("sawtooth", 330, 980, 1.1, 0.12, { attack: 0.9 }), note("sawtooth", 349, 1060, 1.1, 0.1, { attack: 0.9 }), note("noise", 1300, 160, 1.9, 0.55, { delay: 1.1, attack: 0.1 })] },
  tighten:       { rest: 1, notes: [...tune("square", [0, 1, 2, 3, 4, 5, 7, 9, 12, 15], 0.4, 0.14, 0.07), note("sawtooth", 50, 210, 4.2, 0.16, { attack: 3.8 })] },
  heave:         { rest: 0.5, wander: 0.08, notes: [note("sawtooth", 42, 105, 0.9, 0.22, { attack: 0.7 }), note("noise", 160, 620, 0.9, 0.35, { attack: 0.7 })] },
  gaze:          { rest: 1, notes: [note("sine", 220, 1320, 1.1, 0.16, { attack: 1 }), note("sawtooth", 110, 104, 2.7, 0.2, { delay: 1.1 }), note("square", 331, 322, 2.7, 0.06, { delay: 1.1 })] },
  loom:          { rest: 1, carries: true, notes: [note("sawtooth", 55, 330, 6, 0.16, { attack: 5.5 }), ...tune("sine", [-12, -12, -10, -10, -7, -7, -5, -3], 0.72, 0.4, 0.25)] },
  dig:           { rest: 0.8, wander: 0.1, notes: [note("noise", 700, 80, 1.1, 0.5, { attack: 0.1 }), note("sine", 90, 35, 0.9, 0.25)] },
  hiss:          { rest: 1, notes: [note("noise", 6000, 3200, 1.4, 0.2, { attack: 0.4 })] },
  rattle:        { rest: 1, notes: tune("square", [26, 29, 26, 30, 27, 31, 28, 32, 29, 33, 30, 34], 0.06, 0.04, 0.06) },
  tread:         { rest: 0.3, wander: 0.1, notes: [note("sine", 75, 26, 0.45, 0.5), note("noise", 420, 70, 0.3, 0.3)] },
  eruption:      { rest: 0.2, notes: [...boom(0.9, 0.7), note("sawtooth", 620, 240, 0.7, 0.12, { attack: 0.08 })] },
  crush:         { rest: 0.2, notes: [...boom(0.7, 0.7), note("noise", 3600, 900, 0.2, 0.4)] },
  stamp:         { rest: 0.2, notes: [...boom(1.3, 0.8), note("sine", 60, 24, 1.2, 0.3)] },
  boulderLanded: { rest: 0.2, wander: 0.1, notes: [...boom(0.5, 0.6), note("noise", 2400, 500, 0.25, 0.3)] },
  bossStunned:   { rest: 1, carries: true, notes: [...boom(0.7, 0.8), note("square", 190, 60, 0.25, 0.2), ...tune("sine", [31, 36, 40, 43], 0.08, 0.6, 0.16)] },
  bossDives:     { rest: 2, carries: true, notes: [note("sawtooth", 420, 880, 0.9, 0.14, { attack: 0.3 }), ...tune("square", [10, 4, 10, 4], 0.22, 0.28, 0.07)] },
  nexusStruck:   { rest: 0.5, carries: true, notes: [...boom(1.4, 0.8), ...tune("sine", [41, 36, 29], 0.07, 0.6, 0.08)] },
  bossWoke:      { rest: 1, carries: true, notes: ROAR },
  bossEnraged:   { rest: 1, carries: true, notes: [...ROAR, ...boom(1, 0.4)] },
  bossFell:      { rest: 1, carries: true, notes: [note("sawtooth", 300, 30, 2.2, 0.3), ...boom(2.4, 0.8)] },
};
