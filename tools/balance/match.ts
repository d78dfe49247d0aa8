import { NOBODY } from "@nexusfall/shared/content/events";
import { classId } from "@nexusfall/shared/content/heroes/classes";
import type { MatchSetup } from "@nexusfall/shared/content/match";
import { DRAIN_SECONDS } from "@nexusfall/shared/content/modes";
import { SIEGE } from "@nexusfall/shared/content/siege";
import { BLUE } from "@nexusfall/shared/content/teams";
import { Bots } from "../../server/bots/bots.ts";
import { createMatch, type MatchWorld } from "../../server/sim/create-match.ts";
import { watchForFaults } from "../../server/sim/testing/watch-for-faults.ts";
import { median, sum } from "../report/statistics.ts";
import { type BossToll, watchBossToll } from "./boss-toll.ts";
import { type Congestion, watchCongestion } from "./congestion.ts";
import { LINEUPS, type Lineup } from "./lineups.ts";

/** One match to play. */
export interface Fixture {
  lineup: string;
  setup: Omit<MatchSetup, "mode">;
  seed: number;
  /** Throw at the first tick in which something is where it should never be. */
  checked: boolean;
}

/** Its `Congestion` is the median over the match. */
export interface Outcome extends Congestion, BossToll {
  /** `NOBODY` if the match outlasted sudden death. */
  winner: number;
  seconds: number;
  suddenDeath: boolean;
  /** The most units alive at once in the first minute. */
  openingPeak: number;
  /** How far apart the front's two extremes were, as a share of the way between the nexuses. */
  frontTravel: number;
  /** For each hero, a minute. */
  kills: number;
  deaths: number;
  /** The mean, at the end. */
  level: number;
}

/** A lineup's world, and what steps it. */
function setUp({ lineup, setup, seed }: Omit<Fixture, "checked">): {
  world: MatchWorld;
  step(): void;
} {
  const { mode, style = {}, firstStyle = style, walk, classes, idle = 0, full }: Lineup = LINEUPS[lineup];
  const sides = classes?.(seed);
  const world = createMatch(
    { ...setup, mode },
    seed,
    sides && ((team, rank) => classId(sides[team][rank % sides[team].length])),
  );
  while (full && world.match.addSeat(world));
  const bots = new Bots(world, seed, ({ id, team }) => (id === 0 ? firstStyle : team === BLUE ? style : {}));
  const players = new Set(world.heroes.slice(0, idle).map(({ id }) => id));
  function step(): void {
    const commands = bots.commands(players);
    for (const [id, [command]] of commands) {
      const move = world.heroes[id].team === BLUE && walk?.(world.heroes[id]);
      if (move) Object.assign(command, { moveX: move.x, moveY: move.y, dash: false });
    }
    world.step({ commands, players, picks: bots.picks().filter(({ hero }) => !players.has(hero)) });
  }
  return { world, step };
}

export function playMatch(fixture: Fixture): Outcome {
  const { lineup, seed, checked } = fixture;
  const { world, step } = setUp(fixture);
  const check = checked ? watchForFaults(world, `${lineup}, seed ${seed}`) : null;
  const samples: Congestion[] = [];
  const sample = watchCongestion(world, samples);
  const { toll, afterTick } = watchBossToll(world);
  const leads = new Set<number>();
  let openingPeak = 0;
  while (world.winner === NOBODY && world.time <= SIEGE.suddenDeathAt + DRAIN_SECONDS + 1) {
    step();
    check?.();
    sample();
    afterTick();
    leads.add(world.match.front.lead(BLUE));
    if (world.time <= 60) openingPeak = Math.max(openingPeak, world.crowd.alive[0] + world.crowd.alive[1]);
  }

  const heroMinutes = (world.heroes.length * world.time) / 60;
  return {
    winner: world.winner,
    ...toll,
    seconds: world.time,
    suddenDeath: world.match.suddenDeath,
    openingPeak,
    units: median(samples.map(({ units }) => units)),
    frontLength: median(samples.map(({ frontLength }) => frontLength)),
    waiting: median(samples.map(({ waiting }) => waiting)),
    frontTravel: (Math.max(...leads) - Math.min(...leads)) / 2,
    kills: sum(world.heroes.map(({ score }) => score.kills)) / heroMinutes,
    deaths: sum(world.heroes.map(({ score }) => score.deaths)) / heroMinutes,
    level: sum(world.heroes.map(({ level }) => level)) / world.heroes.length,
  };
}
