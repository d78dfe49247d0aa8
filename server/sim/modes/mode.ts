import type { Team } from "@nexusfall/shared/content/teams";
import type { BossOptions } from "../bosses/boss.ts";
import type { WorldParts } from "../state.ts";
import type { Front } from "./front.ts";

export type ModeWorld = WorldParts<
  "terrain" | "nexuses" | "heroes" | "boss" | "crowd" | "might" | "events" | "random"
>;

/** What makes a raid a raid and a versus a versus. `Match` runs all that they share. */
export interface Mode {
  /** The team of each seat, and how many are on the field from the start. */
  readonly seats: readonly Team[];
  readonly startingSeats: number;
  /** What each team's nexus's health is multiplied by. */
  readonly nexusHealthScale: readonly [number, number];
  /** Whose nexuses drain in sudden death. */
  readonly drained: readonly Team[];
  /** In world seconds, or 0 if no boss is on its way. */
  bossWakesAt: number;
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
