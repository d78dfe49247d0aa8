// What 500 spectators cost one `war`, and what its players feel when they arrive a hundred at a time.
import { setTimeout as sleep } from "node:timers/promises";
import { SEATS, TICK_RATE } from "@nexusfall/shared/content/match";
import { Load, receptionOf } from "../load/load.ts";
import { giveUpAfter } from "../load/options.ts";
import type { Span } from "../load/reading.ts";
import { ServerUnderTest } from "../load/server-under-test.ts";
import type { Visitor } from "../load/visitor.ts";
import { percent, printTable, verdict } from "../report/table.ts";

const SPECTATORS = 500;
const AT_ONCE = 100;
const MAX_CPU_MS = 0.5;
/** Three patches: about what the page's interpolation hides. */
const STALL_MS = 100;
const SECONDS_TO_PEAK = 30;

giveUpAfter(240);
const server = await ServerUnderTest.start();
const load = new Load(server.url);

async function spanOf(seconds: number): Promise<Span> {
  const before = await server.read();
  await sleep(1000 * seconds);
  return (await server.read()).since(before);
}

const players = await load.addMatch({
  setup: { size: "war", mode: "versus" },
  players: SEATS,
  spectators: 0,
});
await sleep(1000 * SECONDS_TO_PEAK);
const before = await spanOf(8);

const spectators: Visitor[] = [];
const arrivals: (string | number)[][] = [];
let longestPauseMs = 0;
while (spectators.length < SPECTATORS) {
  const watching = spectators.length;
  const began = performance.now();
  let joinedInMs = 0;
  const felt = await receptionOf(players, async () => {
    spectators.push(...(await load.arrive(players[0], AT_ONCE, true)));
    joinedInMs = performance.now() - began;
    await sleep(1000);
  });
  arrivals.push([watching, joinedInMs.toFixed(0), felt.longestPauseMs.toFixed(0)]);
  longestPauseMs = Math.max(longestPauseMs, felt.longestPauseMs);
}
const watched = await spanOf(15);
await Promise.all(spectators.map((spectator) => spectator.leave()));
await sleep(1000);
const after = await spanOf(8);
await load.finish();
await server.stop();

// The war's own cost changes as it goes, so it is taken on both sides of the crowd's visit.
const cpuMs = (1000 * (watched.cores - (before.cores + after.cores) / 2)) / SPECTATORS;
printTable(
  `One war with ${SEATS} players`,
  ["Spectators", "Units", "Ticks a second", "Tick, ms", "Ticks on time", "CPU, of one core", "MB/s sent"],
  [before, watched, after].map((span) => [
    span === watched ? SPECTATORS : 0,
    span.units.toFixed(0),
    span.tickRate.toFixed(1),
    span.tickMs.toFixed(2),
    percent(span.onTime),
    percent(span.cores),
    (span.bytesASecond / 1e6).toFixed(1),
  ]),
);
printTable(
  `${AT_ONCE} spectators arriving at once`,
  ["Already watching", "Until all have the crowd, ms", "Longest time between a player's patches, ms"],
  arrivals,
);
printTable(
  `${SPECTATORS} spectators`,
  ["", "Result", "Target", ""],
  [
    ["Ticks a second", watched.tickRate.toFixed(1), TICK_RATE, verdict(watched.tickRate > TICK_RATE - 0.15)],
    [
      "Server CPU for each, ms a second",
      cpuMs.toFixed(2),
      `at most ${MAX_CPU_MS}`,
      verdict(cpuMs <= MAX_CPU_MS),
    ],
    [
      "Longest time between a player's patches during arrivals, as sent, ms",
      longestPauseMs.toFixed(0),
      `at most ${STALL_MS}`,
      verdict(longestPauseMs <= STALL_MS),
    ],
  ],
);
