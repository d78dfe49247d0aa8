import type { CueKind } from "../render/cues.ts";
import { BOSS_VOICES } from "./boss-voices.ts";
import { boom, note, tune, type Voice } from "./notes.ts";

export type VoiceName = CueKind | "clash" | "refused" | "victory" | "defeat";

// biome-ignore format: a table
export const VOICES: Record<VoiceName, Voice> = {
  ...BOSS_VOICES,
  shot:          { rest: 0.07, wander: 0.06, notes: [note("triangle", 980, 260, 0.12, 0.16), note("noise", 4200, 1800, 0.04, 0.08)] },
  burst:         { rest: 0.07, wander: 0.2, notes: [note("noise", 1500, 300, 0.14, 0.22), note("sine", 190, 70, 0.1, 0.16)] },
  clash:         { rest: 0.04, wander: 0.35, notes: [note("noise", 3200, 2000, 0.06, 0.12), note("square", 1350, 1280, 0.07, 0.015), note("sine", 150, 80, 0.08, 0.08)] },
  dash:          { rest: 0.1, wander: 0.1, notes: [note("noise", 500, 3400, 0.26, 0.5, { attack: 0.06 })] },
  heroHurt:      { rest: 0.2, wander: 0.08, notes: [note("square", 210, 70, 0.18, 0.2), note("noise", 900, 250, 0.12, 0.35)] },
  heroFell:      { rest: 0.3, notes: [...tune("triangle", [7, 3, 0, -5], 0.11, 0.4, 0.24), ...boom(0.5, 0.35)] },
  heroReturned:  { rest: 0.3, notes: tune("sine", [12, 19, 24], 0.07, 0.45, 0.16) },
  bannerPlanted: { rest: 0.3, notes: [note("sine", 150, 60, 0.15, 0.35), ...tune("sawtooth", [0, 7], 0.16, 0.5, 0.1)] },
  squadSummoned: { rest: 0.3, notes: [note("noise", 400, 5000, 0.5, 0.2, { attack: 0.3 }), ...tune("triangle", [0, 7, 12, 16, 19], 0.06, 0.5, 0.16)] },
  unitsJoined:   { rest: 0.3, notes: tune("triangle", [0, 7], 0.06, 0.3, 0.1) },
  wallRaised:    { rest: 0.3, notes: boom(0.5, 0.4) },
  meteorCalled:  { rest: 0.3, notes: [note("noise", 4000, 400, 0.9, 0.3, { attack: 0.6 })] },
  meteorLanded:  { rest: 0.3, notes: boom(1, 0.7) },
  leapLanded:    { rest: 0.3, notes: boom(0.7, 0.7) },
  blocked:       { rest: 0.3, notes: tune("square", [31], 0, 0.12, 0.08) },
  lineFormed:    { rest: 0.3, notes: tune("sawtooth", [0, 5], 0.14, 0.4, 0.1) },
  lineLeft:      { rest: 0.3, notes: tune("sawtooth", [5, 0], 0.14, 0.4, 0.1) },
  cavalryCharged: { rest: 0.3, notes: tune("sawtooth", [0, 7, 12], 0.12, 0.5, 0.1) },
  thunderDash:   { rest: 0.3, notes: boom(0.3, 0.3) },
  retaliation:   { rest: 0.3, notes: boom(0.4, 0.4) },
  grazed:        { rest: 0.3, notes: tune("sine", [31, 36], 0.04, 0.2, 0.14) },
  closeCall:     { rest: 0.3, notes: tune("sine", [24, 31, 36], 0.05, 0.4, 0.18) },
  heroRevived:   { rest: 0.3, notes: tune("sine", [12, 16, 19, 24], 0.07, 0.5, 0.16) },
  levelGained:   { rest: 0.3, notes: tune("triangle", [12, 19, 24], 0.09, 0.5, 0.16) },
  laneSurged:    { rest: 4, carries: true, notes: [note("sawtooth", 104, 110, 1.3, 0.07, { attack: 0.35 }), note("triangle", 156, 165, 1.3, 0.1, { attack: 0.4 })] },
  nexusHurt:     { rest: 0.35, wander: 0.12, notes: [note("sine", 1760, 1700, 0.35, 0.07), note("sine", 2490, 2400, 0.25, 0.04)] },
  nexusInDanger: { rest: 2, carries: true, notes: tune("square", [10, 4, 10, 4], 0.22, 0.28, 0.08) },
  nexusFell:     { rest: 1, carries: true, notes: [...boom(2.4, 0.8), ...tune("sine", [43, 38, 41, 34, 36, 29], 0.07, 0.7, 0.08)] },
  suddenDeath:   { rest: 1, carries: true, notes: [...tune("triangle", [-12, -12, -12], 0.7, 1.6, 0.45), ...tune("sine", [6, 6, 6], 0.7, 1.2, 0.12)] },
  refused:       { rest: 0.15, notes: [note("triangle", 170, 110, 0.11, 0.22), note("noise", 420, 200, 0.05, 0.12)] },
  victory:       { rest: 1, notes: [...tune("triangle", [3, 7, 10, 15, 10, 15, 19], 0.15, 1.1, 0.22), ...tune("sawtooth", [-9, -2, 3], 0.45, 1.6, 0.07)] },
  defeat:        { rest: 1, notes: [...tune("triangle", [7, 5, 3, 2, 0], 0.36, 1.3, 0.22), ...tune("sawtooth", [-12, -16, -24], 0.72, 1.8, 0.08)] },
};
