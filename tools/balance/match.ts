import { NOBODY } from "@nexusfall/shared/content/events";
import { type MatchSetup, type ModeName, SEATS, SUDDEN_DEATH_SECONDS } from "@nexusfall/shared/content/match";
import { DRAIN_SECONDS } from "@nexusfall/shared/content/modes";
import { BLUE } from "@nexusfall/shared/content/teams";
import type { PlayerCommands } from "../../server/rooms/round.ts";
import { Round } from "../../server/rooms/round.ts";
import { watchForFaults } from "../../server/sim/testing/watch-for-faults.ts";
import { median, sum } from "../report/statistics.ts";
import { type Congestion, watchCongestion } from "./congestion.ts";

interface Lineup {
  mode: ModeName;
  /** How many of the first seats belong to players who do nothing. Bots play the rest. */
  idle: number;
  /** Whether every seat enters at the start. */
  full?: boolean;
}

export const LINEUPS = {
  raid: { mode: "raid", idle: 0 },
  versus: { mode: "versus", idle: 0 },
  "raid-idle": { mode: "raid", idle: SEATS },
  "raid-one-idle": { mode: "raid", idle: 1 },
  "raid-of-eight": { mode: "raid", idle: 0, full: true },
  "versus-one-idle": { mode: "versus", idle: 1 },
} satisfies Record<string, Lineup>;

export type LineupName = keyof typeof LINEUPS;

/** Its `Congestion` is the median over the match. */
export interface Outcome extends Congestion {
  /** `NOBODY` if the match outlasted sudden death. */
  winner: number;
  seconds: number;
  /** The most units alive at once in the first minute. */
  openingPeak: number;
  /** How far apart the front's two extremes were, as a share of the way between the nexuses. */
  frontTravel: number;
  /** For each hero, a minute. */
  kills: number;
  deaths: number;
}

export function playMatch(
  name: LineupName,
  setup: Omit<MatchSetup, "mode">,
  seed: number,
  checked: boolean,
): Outcome {
  const { mode, idle, full }: Lineup = LINEUPS[name];
  const round = new Round({ ...setup, mode }, seed);
  const { world } = round;
  while (full && round.addHero());
  const idlePlayers: PlayerCommands = new Map(world.heroes.slice(0, idle).map(({ id }) => [id, []]));

  const check = checked ? watchForFaults(world, `${name}, seed ${seed}`) : null;
  const samples: Congestion[] = [];
  const sample = watchCongestion(world, samples);
  const leads = new Set<number>();
  let openingPeak = 0;
  while (world.winner === NOBODY && world.time <= SUDDEN_DEATH_SECONDS + DRAIN_SECONDS + 1) {
    round.step(idlePlayers);
    check?.();
    sample();
    leads.add(world.match.front.lead(BLUE));
    if (world.time <= 60) openingPeak = Math.max(openingPeak, world.crowd.alive[0] + world.crowd.alive[1]);
  }

  const heroMinutes = (world.heroes.length * world.time) / 60;
  return {
    winner: world.winner,
    seconds: world.time,
    openingPeak,
    units: median(samples.map(({ units }) => units)),
    frontLength: median(samples.map(({ frontLength }) => frontLength)),
    waiting: median(samples.map(({ waiting }) => waiting)),
    frontTravel: (Math.max(...leads) - Math.min(...leads)) / 2,
    kills: sum(world.heroes.map(({ score }) => score.kills)) / heroMinutes,
    deaths: sum(world.heroes.map(({ score }) => score.deaths)) / heroMinutes,
  };
}
