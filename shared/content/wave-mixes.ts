import type { ArmyEventKind } from "./army-events.ts";
import type { UnitKindName } from "./units.ts";

/** Each kind's share of a wave. Soldiers make up the rest. */
export type WaveMix = Partial<Record<UnitKindName, number>>;

// biome-ignore format: a table
export const WAVE_MIXES = {
  ordinary: { archer: 0.28, brute: 0.03,  rider: 0.02, pikeman: 0.05, catapult: 0.009 },
  /** For a lane whose outpost is held, and a last stand. */
  strong:   { archer: 0.28, brute: 0.1,   rider: 0.02, pikeman: 0.05, catapult: 0.009 },
} satisfies Record<string, WaveMix>;

/** What surges are made of, in turn. */
// biome-ignore format: a table
export const SPECIAL_WAVES: readonly { event: ArmyEventKind; mix: WaveMix }[] = [
  { event: "laneSurged", mix: { archer: 0.28, brute: 0.1 } },
  { event: "shieldWall", mix: { archer: 0.3, brute: 0.06, pikeman: 0.55 } },
  { event: "riderSwarm", mix: { archer: 0.2, brute: 0.04, rider: 0.35 } },
  { event: "siegeTrain", mix: { archer: 0.2, brute: 0.07, pikeman: 0.1, catapult: 0.08 } },
];
