import type { ARMY_EVENT_KINDS } from "@nexusfall/shared/content/army-events";
import { note, type Voice } from "./notes.ts";

// biome-ignore format: a table
export const ARMY_VOICES: Record<(typeof ARMY_EVENT_KINDS)[number], Voice> = {
  laneSurged:    { rest: 4, carries: true, notes: [note("sawtooth", 104, 110, 1.3, 0.07, { attack: 0.35 }), note("triangle", 156, 165, 1.3, 0.1, { attack: 0.4 })] },
};
