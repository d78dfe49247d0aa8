// How many `battle` matches of eight players one process holds: more are added until ticks run late.
import { setTimeout as sleep } from "node:timers/promises";
import { ARENA_NAMES, MODE_NAMES, SEATS } from "@nexusfall/shared/content/match";
import { Load } from "../load/load.ts";
import { giveUpAfter } from "../load/options.ts";
import type { Span } from "../load/reading.ts";
import { ServerUnderTest } from "../load/server-under-test.ts";
import { megabytes, percent, printTable, verdict } from "../report/table.ts";

const TARGET = { matches: 32, onTime: 0.99, cores: 0.8 };
const STEPS = [12, 16, 20, 24, 26, 28, 32, 36, 40];
/** For the first matches to reach their peak, and for later ones to meet the enemy. */
const FIRST_WAIT_SECONDS = 20;
const LATER_WAIT_SECONDS = 7;
const MEASURE_SECONDS = 9;

function holds({ onTime, cores }: Span, maxCores: number): boolean {
  return onTime >= TARGET.onTime && cores <= maxCores;
}

giveUpAfter(300);
const server = await ServerUnderTest.start();
const load = new Load(server.url);
const idle = await server.holdings();
const rows: (string | number)[][] = [];
let matches = 0;
let most = 0;
let memory = "";

for (const step of STEPS) {
  for (; matches < step; matches++) {
    const setup = {
      size: "battle",
      mode: MODE_NAMES[matches % 2],
      arena: ARENA_NAMES[(matches >> 1) % 2],
    } as const;
    await load.addMatch({ setup, players: SEATS, spectators: 0 });
  }
  await sleep(1000 * (step === STEPS[0] ? FIRST_WAIT_SECONDS : LATER_WAIT_SECONDS));
  const before = await server.read();
  await sleep(1000 * MEASURE_SECONDS);
  const span = (await server.read()).since(before);
  const held = await server.holdings();
  rows.push([
    matches,
    span.units.toFixed(0),
    span.tickRate.toFixed(1),
    ((1000 * span.cores) / (matches * span.tickRate)).toFixed(2),
    percent(span.cores),
    percent(span.onTime),
    (span.bytesASecond / (1000 * matches * SEATS)).toFixed(1),
    megabytes(held.residentBytes),
  ]);
  if (holds(span, TARGET.cores)) most = matches;
  const each = (field: "liveBytes" | "residentBytes"): string =>
    megabytes((held[field] - idle[field]) / matches);
  memory = `${each("liveBytes")} live, ${each("residentBytes")} resident`;
  if (!holds(span, 1)) break;
}
await load.finish();
await server.stop();

printTable(
  `One process, ${SEATS} players in each battle`,
  [
    "Matches",
    "Units a match",
    "Ticks a second",
    "All CPU, ms a tick",
    "CPU, of one core",
    "Ticks on time",
    "kB/s a player",
    "Resident memory",
  ],
  rows,
);
printTable(
  "Capacity of one core",
  ["", "Result", "Target", ""],
  [
    [
      "Matches on 80% of it, with 99% of ticks begun before the next is due",
      most || `under ${STEPS[0]}`,
      `at least ${TARGET.matches}`,
      verdict(most >= TARGET.matches),
    ],
    ["Memory for each match", memory, "", ""],
    ["Memory with no match", `${megabytes(idle.residentBytes)} resident`, "", ""],
  ],
);
