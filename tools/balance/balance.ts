import { parseArgs } from "node:util";
import { BOSS_NAMES } from "@nexusfall/shared/content/bosses/kinds";
import { NOBODY } from "@nexusfall/shared/content/events";
import {
  ARENA_NAMES,
  DEFAULT_SETUP,
  DIFFICULTY_NAMES,
  SIZE_NAMES,
  SUDDEN_DEATH_SECONDS,
} from "@nexusfall/shared/content/match";
import { BLUE, TEAM_NAMES } from "@nexusfall/shared/content/teams";
import { median, sum } from "../report/statistics.ts";
import { printHead, printRow } from "../report/table.ts";
import { LINEUPS } from "./lineups.ts";
import type { Outcome } from "./match.ts";
import { playAll } from "./pool.ts";

const LINEUP_NAMES = Object.keys(LINEUPS);
const MIN_GOOD_SECONDS = 300;

const USAGE = `Usage: npm run balance -- [lineup ...] [options]

  lineup          one of these, or a start of several and a star, as in "versus-two-*" (default: the first three)
                  ${LINEUP_NAMES.join(", ")}
  --matches N     matches for each lineup, the arenas taking turns (default: 100)
  --size NAME     ${SIZE_NAMES.join(", ")} (default: ${DEFAULT_SETUP.size})
  --difficulty NAME   ${DIFFICULTY_NAMES.join(", ")} (default: ${DEFAULT_SETUP.difficulty})
  --boss NAME     ${BOSS_NAMES.join(", ")} (default: each in turn)
  --seed N        the first match's seed (default: 1)
  --json          print a line of JSON for each lineup, in place of the table
  --check         fail if in any tick a body is lost or in a wall, or the boss's flight is not smooth`;

const COLUMNS: Record<string, (outcomes: Outcome[]) => string> = {
  Matches: (all) => String(all.length),
  Ended: (all) => percentOf(all, ({ winner }) => winner !== NOBODY),
  "Blue wins": (all) => percentOf(all, ({ winner }) => winner === BLUE),
  "Under 5 min": (all) => percentOf(all, ({ seconds }) => seconds < MIN_GOOD_SECONDS),
  "5 to 8 min": (all) =>
    percentOf(all, ({ seconds }) => seconds >= MIN_GOOD_SECONDS && seconds < SUDDEN_DEATH_SECONDS),
  "Sudden death": (all) => percentOf(all, ({ seconds }) => seconds >= SUDDEN_DEATH_SECONDS),
  "Median length": (all) => clock(medianOf(all, "seconds")),
  "Units in minute 1": (all) => String(medianOf(all, "openingPeak")),
  Units: (all) => String(medianOf(all, "units")),
  Waiting: (all) => `${Math.round(medianOf(all, "waiting") * 100)}%`,
  "Front's length": (all) => `${medianOf(all, "frontLength")} u`,
  "Front's travel": (all) => `${Math.round(medianOf(all, "frontTravel") * 100)}%`,
  "Kills a minute": (all) => medianOf(all, "kills").toFixed(0),
  "Falls a minute": (all) => medianOf(all, "deaths").toFixed(2),
  Level: (all) => medianOf(all, "level").toFixed(1),
  "Boss's share of deaths": (all) => `${Math.round(100 * bossShare(all))}%`,
  "Stuns a minute": (all) => stunsAMinute(all).toFixed(1),
};

function totalOf(outcomes: Outcome[], figure: keyof Outcome): number {
  return sum(outcomes.map((outcome) => outcome[figure]));
}

function bossShare(outcomes: Outcome[]): number {
  return totalOf(outcomes, "bossKills") / totalOf(outcomes, "unitDeaths") || 0;
}

function stunsAMinute(outcomes: Outcome[]): number {
  return (60 * totalOf(outcomes, "stuns")) / totalOf(outcomes, "bossSeconds") || 0;
}

function percentOf(outcomes: Outcome[], counts: (outcome: Outcome) => boolean): string {
  return `${Math.round((100 * outcomes.filter(counts).length) / outcomes.length)}%`;
}

function medianOf(outcomes: Outcome[], figure: keyof Outcome): number {
  return median(outcomes.map((outcome) => outcome[figure]));
}

function clock(seconds: number): string {
  return new Date(seconds * 1000).toISOString().slice(15, 19);
}

function oneOf<Name extends string>(names: readonly Name[], given: string): Name {
  const name = names.find((known) => known === given);
  if (!name) throw new Error(`"${given}" is not one of ${names.join(", ")}.`);
  return name;
}

function counting(option: string, given: string): number {
  if (!/^[1-9]\d*$/.test(given)) throw new Error(`${option} takes a whole number above 0, not "${given}".`);
  return Number(given);
}

function lineupsNamed(given: string): string[] {
  const matching = given.endsWith("*")
    ? LINEUP_NAMES.filter((name) => name.startsWith(given.slice(0, -1)))
    : [];
  return matching.length > 0 ? matching : [oneOf(LINEUP_NAMES, given)];
}

function summaryOf(outcomes: Outcome[]): Record<string, number> {
  return {
    matches: outcomes.length,
    blueWins: outcomes.filter(({ winner }) => winner === BLUE).length,
    ended: outcomes.filter(({ winner }) => winner !== NOBODY).length,
    medianSeconds: Math.round(medianOf(outcomes, "seconds")),
    fallsAMinute: Number(medianOf(outcomes, "deaths").toFixed(2)),
    level: medianOf(outcomes, "level"),
    bossShare: Number(bossShare(outcomes).toFixed(3)),
    stunsAMinute: Number(stunsAMinute(outcomes).toFixed(2)),
  };
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      matches: { type: "string", default: "100" },
      size: { type: "string", default: DEFAULT_SETUP.size },
      difficulty: { type: "string", default: DEFAULT_SETUP.difficulty },
      boss: { type: "string" },
      seed: { type: "string", default: "1" },
      json: { type: "boolean", default: false },
      check: { type: "boolean", default: false },
      help: { type: "boolean", default: false },
    },
  });
  if (values.help) return void console.log(USAGE);
  const chosen = positionals.length > 0 ? positionals.flatMap(lineupsNamed) : LINEUP_NAMES.slice(0, 3);
  const size = oneOf(SIZE_NAMES, values.size);
  const difficulty = oneOf(DIFFICULTY_NAMES, values.difficulty);
  const firstSeed = counting("--seed", values.seed);
  const seeds = Array.from(
    { length: counting("--matches", values.matches) },
    (_, index) => firstSeed + index,
  );

  const fixtures = chosen.flatMap((lineup) =>
    seeds.map((seed) => {
      const boss = values.boss ? oneOf(BOSS_NAMES, values.boss) : BOSS_NAMES[seed % BOSS_NAMES.length];
      const setup = { size, difficulty, boss, arena: ARENA_NAMES[seed % ARENA_NAMES.length] };
      return { lineup, setup, seed, checked: values.check };
    }),
  );
  const playing = playAll(fixtures).map(async (match, index) => {
    const { lineup, seed } = fixtures[index];
    const outcome = await match;
    console.error(
      `${lineup}, seed ${seed}: ${TEAM_NAMES[outcome.winner] ?? "nobody"} at ${clock(outcome.seconds)}`,
    );
    return outcome;
  });

  if (!values.json) printHead(["Lineup", "Size", "Difficulty", ...Object.keys(COLUMNS)]);
  for (const lineup of chosen) {
    const outcomes = await Promise.all(playing.splice(0, seeds.length));
    if (values.json) console.log(JSON.stringify({ lineup, size, difficulty, ...summaryOf(outcomes) }));
    else printRow([lineup, size, difficulty, ...Object.values(COLUMNS).map((column) => column(outcomes))]);
  }
}

main().catch((error) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
