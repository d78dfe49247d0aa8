import type { Cue, CueKind } from "../render/cues.ts";
import { ARMY_VOICES } from "./army-voices.ts";
import { BOSS_VOICES } from "./boss-voices.ts";
import { HERO_VOICES, MISSILE_VOICES } from "./hero-voices.ts";
import { boom, note, tune, type Voice } from "./notes.ts";

export type VoiceName =
  | Exclude<CueKind, "shot" | "burst">
  | keyof typeof MISSILE_VOICES
  | "clash"
  | "mark"
  | "say"
  | "refused"
  | "victory"
  | "defeat";

// biome-ignore format: a table
export const VOICES: Record<VoiceName, Voice> = {
  ...ARMY_VOICES,
  ...BOSS_VOICES,
  ...MISSILE_VOICES,
  ...HERO_VOICES,
  clash:         { rest: 0.04, wander: 0.35, notes: [note("noise", 3200, 2000, 0.06, 0.12), note("square", 1350, 1280, 0.07, 0.015), note("sine", 150, 80, 0.08, 0.08)] },
  outpostTaken:  { rest: 1, notes: [...tune("triangle", [5, 9, 12], 0.12, 0.6, 0.16), note("noise", 900, 400, 0.5, 0.1, { attack: 0.15 })] },
  kegExploded:   { rest: 0.06, wander: 0.2, notes: [...boom(0.7, 0.6), note("noise", 3000, 700, 0.12, 0.35)] },
  propStruck:    { rest: 0.1, wander: 0.25, notes: [note("sine", 120, 45, 0.2, 0.35), note("noise", 700, 200, 0.1, 0.2)] },
  fuseLit:       { rest: 0.3, notes: [note("noise", 4200, 5200, 0.9, 0.16, { attack: 0.05 })] },
  gateWarned:    { rest: 1, notes: [...tune("triangle", [-2, -2, -2], 0.9, 0.8, 0.2), ...tune("sine", [15.4, 15.4, 15.4], 0.9, 0.6, 0.07)] },
  gateShut:      { rest: 1, notes: [...boom(0.6, 0.5), note("square", 150, 140, 0.3, 0.07)] },
  gateOpened:    { rest: 1, notes: [note("sawtooth", 90, 50, 0.6, 0.1, { attack: 0.1 }), note("noise", 900, 250, 0.6, 0.25, { attack: 0.1 })] },
  nexusHurt:     { rest: 0.35, wander: 0.12, notes: [note("sine", 1760, 1700, 0.35, 0.07), note("sine", 2490, 2400, 0.25, 0.04)] },
  nexusInDanger: { rest: 2, carries: true, notes: tune("square", [10, 4, 10, 4], 0.22, 0.28, 0.08) },
  nexusFell:     { rest: 1, carries: true, notes: [...boom(2.4, 0.8), ...tune("sine", [43, 38, 41, 34, 36, 29], 0.07, 0.7, 0.08)] },
  nexusMended:   { rest: 1, carries: true, notes: tune("sine", [24, 28, 31, 36, 40], 0.14, 1.2, 0.09) },
  nexusWarded:   { rest: 1, notes: tune("sine", [31, 24], 0.09, 0.5, 0.07) },
  suddenDeath:   { rest: 1, carries: true, notes: [...tune("triangle", [-12, -12, -12], 0.7, 1.6, 0.45), ...tune("sine", [6, 6, 6], 0.7, 1.2, 0.12)] },
  mark:          { rest: 0.3, notes: tune("sine", [19, 26], 0.09, 0.3, 0.14) },
  say:           { rest: 0.3, notes: tune("sine", [22], 0, 0.12, 0.08) },
  refused:       { rest: 0.15, notes: [note("triangle", 170, 110, 0.11, 0.22), note("noise", 420, 200, 0.05, 0.12)] },
  victory:       { rest: 1, notes: [...tune("triangle", [3, 7, 10, 15, 10, 15, 19], 0.15, 1.1, 0.22), ...tune("sawtooth", [-9, -2, 3], 0.45, 1.6, 0.07)] },
  defeat:        { rest: 1, notes: [...tune("triangle", [7, 5, 3, 2, 0], 0.36, 1.3, 0.22), ...tune("sawtooth", [-12, -16, -24], 0.72, 1.8, 0.08)] },
};

export function voiceOf({ kind, shot }: Cue): VoiceName {
  if (kind !== "shot" && kind !== "burst") return kind;
  return `${shot?.missile.look ?? "bullet"}${kind === "shot" ? "Shot" : "Burst"}`;
}
