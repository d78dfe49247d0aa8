import type { BOSS_EVENT_KINDS } from "@nexusfall/shared/content/bosses/events";
import type { BossCueKind } from "../render/bosses/cues.ts";
import { boom, note, tune, type Voice } from "./notes.ts";

const ROAR = [
  note("sawtooth", 125, 48, 1.5, 0.3, { attack: 0.2 }),
  note("sawtooth", 133, 55, 1.5, 0.25, { attack: 0.25 }),
  note("noise", 800, 180, 1.4, 0.5, { attack: 0.2 }),
];

// biome-ignore format: a table
export const BOSS_VOICES: Record<BossCueKind | (typeof BOSS_EVENT_KINDS)[number], Voice> = {
  volley:        { rest: 0.12, wander: 0.05, notes: [note("sine", 420, 130, 0.2, 0.17), note("sawtooth", 210, 90, 0.12, 0.04)] },
  bossHurt:      { rest: 0.15, wander: 0.15, notes: [note("square", 120, 75, 0.06, 0.06)] },
  stalk:         { rest: 0.5, notes: [note("sawtooth", 62, 96, 0.7, 0.2, { attack: 0.3 }), note("noise", 200, 420, 0.7, 0.25, { attack: 0.3 })] },
  // The warning: nothing else rises like it, and it peaks as the lunge begins.
  windUp:        { rest: 0.3, notes: [...tune("square", [24, 24], 0.13, 0.11, 0.16), note("sawtooth", 260, 1250, 0.72, 0.22, { attack: 0.6 })] },
  lunge:         { rest: 0.3, notes: [note("noise", 2600, 260, 0.5, 0.7, { delay: 0.3, attack: 0.15 })] },
  shockwave:     { rest: 0.2, notes: boom(0.8, 0.8) },
  bossStunned:   { rest: 1, carries: true, notes: [...boom(0.7, 0.8), note("square", 190, 60, 0.25, 0.2), ...tune("sine", [31, 36, 40, 43], 0.08, 0.6, 0.16)] },
  bossDives:     { rest: 2, carries: true, notes: [note("sawtooth", 420, 880, 0.9, 0.14, { attack: 0.3 }), ...tune("square", [10, 4, 10, 4], 0.22, 0.28, 0.07)] },
  nexusStruck:   { rest: 0.5, carries: true, notes: [...boom(1.4, 0.8), ...tune("sine", [41, 36, 29], 0.07, 0.6, 0.08)] },
  bossWoke:      { rest: 1, carries: true, notes: ROAR },
  bossEnraged:   { rest: 1, carries: true, notes: [...ROAR, ...boom(1, 0.4)] },
  bossFell:      { rest: 1, carries: true, notes: [note("sawtooth", 300, 30, 2.2, 0.3), ...boom(2.4, 0.8)] },
};
