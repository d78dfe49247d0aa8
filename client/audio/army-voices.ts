import type { ArmyEventKind } from "@nexusfall/shared/content/army-events";
import { type Note, note, tune, type Voice } from "./notes.ts";

/** A thud at each of these times. */
function drum(pitch: number, seconds: number, gain: number, delays: number[]): Note[] {
  return delays.map((delay) => note("triangle", pitch, pitch / 2, seconds, gain, { delay }));
}

// biome-ignore format: a table
export const ARMY_VOICES: Record<ArmyEventKind, Voice> = {
  laneSurged:    { rest: 4, carries: true, notes: [note("sawtooth", 104, 110, 1.3, 0.07, { attack: 0.35 }), note("triangle", 156, 165, 1.3, 0.1, { attack: 0.4 })] },
  shieldWall:    { rest: 4, carries: true, notes: [...drum(130, 0.25, 0.2, [0, 0.35, 0.7, 1.05]), note("noise", 3200, 1800, 0.3, 0.08, { delay: 1.05 })] },
  riderSwarm:    { rest: 4, carries: true, notes: [...tune("sawtooth", [3, 8, 12, 15], 0.13, 0.3, 0.05), ...drum(210, 0.08, 0.14, [0.5, 0.59, 0.68, 0.9, 0.99, 1.08])] },
  siegeTrain:    { rest: 4, carries: true, notes: [note("sawtooth", 62, 78, 1.5, 0.08, { attack: 0.5 }), note("noise", 220, 140, 1.5, 0.12, { attack: 0.4 }), ...drum(90, 0.5, 0.22, [0.1, 0.9])] },
};
