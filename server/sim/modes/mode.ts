import type { Team } from "@nexusfall/shared/content/teams";
import type { BossOptions } from "../bosses/boss.ts";
import type { WorldParts } from "../state.ts";
import type { Front } from "./front.ts";
import type { WaveScript } from "./reinforcements.ts";

export type ModeWorld = WorldParts<
  "terrain" | "nexuses" | "heroes" | "boss" | "crowd" | "units" | "might" | "events" | "random" | "announce"
>;

/** What sets one mode apart from the others. `Match` runs all that they share. */
export interface Mode {
  /** The team of each seat, and how many are on the field from the start. */
  readonly seats: readonly Team[];
  readonly startingSeats: number;
  /** What each team's nexus's health is multiplied by. */
  readonly nexusHealthScale: readonly [number, number];
  readonly startingLevel?: number;
  /** With one, the red waves depend on nothing that happens on the field, and ground adds to neither side's. */
  readonly hordeScript?: WaveScript;
  /** When sudden death begins, and whose nexuses then drain. */
  readonly suddenDeathAt: number;
  readonly drained: readonly Team[];
  /** In world seconds, or 0 if no boss is on its way. */
  bossWakesAt: number;
  readonly bossesSlain?: number;
  boss(world: ModeWorld): BossOptions;
  /** What the boss's wounds are multiplied by. */
  bossExposure(front: Front): number;
  /** What a team's next wave is multiplied by. */
  waveStrength(world: ModeWorld, team: Team): number;
  /** Runs at the end of each tick. */
  update(world: ModeWorld): void;
  /** `NOBODY` while the match goes on. */
  winner(world: ModeWorld): number;
}
