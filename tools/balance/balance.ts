import { parseArgs } from "node:util";
import { BOSS_NAMES } from "@nexusfall/shared/content/bosses/kinds";
import { ARENA_NAMES, DEFAULT_SETUP, DIFFICULTY_NAMES, SIZE_NAMES } from "@nexusfall/shared/content/match";
import { TEAM_NAMES } from "@nexusfall/shared/content/teams";
import { combinationAt } from "@nexusfall/shared/math/combinations";
import { printHead, printRow } from "../report/table.ts";
import { LINEUPS } from "./lineups.ts";
import { playAll } from "./pool.ts";
import { COLUMNS, clock, summaryOf } from "./summary.ts";

const LINEUP_NAMES = Object.keys(LINEUPS);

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
  const bosses = values.boss ? [oneOf(BOSS_NAMES, values.boss)] : BOSS_NAMES;
  const firstSeed = counting("--seed", values.seed);
  const seeds = Array.from(
    { length: counting("--matches", values.matches) },
    (_, index) => firstSeed + index,
  );

  const fixtures = chosen.flatMap((lineup) =>
    seeds.map((seed) => {
      const [arena, boss] = combinationAt(seed, ARENA_NAMES, bosses);
      return { lineup, setup: { size, difficulty, boss, arena }, seed, checked: values.check };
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
