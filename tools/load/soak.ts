import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "@nexusfall/shared/math/random";
import { EMPTY_MATCH_SECONDS, MATCH_LIST_PATH } from "@nexusfall/shared/protocol/matchmaking";
import { z } from "zod";
import { megabytes, percent, printRow, printTable, verdict } from "../report/table.ts";
import { reportFaults } from "./load.ts";
import { amount, giveUpAfter, readOptions, whole } from "./options.ts";
import { Regulars, SLACK_SECONDS } from "./regulars.ts";
import { ReplayViewers } from "./replay-viewers.ts";
import { type Holdings, ServerUnderTest } from "./server-under-test.ts";
import { Visitor } from "./visitor.ts";

const HELP = `Usage: npm run soak -- [options]

Runs a fresh build on loopback while people join, play, watch, drop, return and leave, and as many more
follow rounds and open replays. Half way and at the end everyone goes, and their places lapse two minutes
later. Reports its memory over time, its growth between those two moments, and whatever it still holds.

  --minutes <n>   how long people keep coming, up to 600 (default 30)
  --people <n>    how many at a time (default 16)

The exit status is 1 if anything was left behind or went wrong, or if memory kept growing.`;

const SAMPLES_A_HALF = 15;
/** Over the second half. It is read with no room open, since each one holds about 5 MB. */
const MAX_GROWTH = 0.1;
/** In a shorter run the server is still warming up, and growth means nothing. */
const MINUTES_TO_JUDGE_GROWTH = 10;
/** After the first join, Colyseus keeps putting off a write of its statistics, which the host makes each second. */
const STATISTICS_TIMERS = 1;
/** What only a room should hold. */
const ROOM_CLASSES = ["MatchRoom", "World", "CrowdEncoder", "Recorder", "FileSink", "WebSocketClient"];

const { minutes, people } = readOptions(
  z.object({ minutes: amount(0.1, 600).default(30), people: whole(1, 500).default(16) }),
  HELP,
);

/** Prints a row as each is taken, so that a long run can be watched. */
async function sampleMemory(half: number): Promise<void> {
  const began = Date.now();
  for (let sample = 1; sample <= SAMPLES_A_HALF; sample++) {
    const minute = (sample * minutes) / (2 * SAMPLES_A_HALF);
    await sleep(began + 60_000 * minute - Date.now());
    const [reading, { liveBytes, residentBytes }] = [await server.read(), await server.holdings()];
    const present = ["nexusfall_rooms", "nexusfall_clients"].map((name) => reading.get(name));
    const inAll = minute + (half * minutes) / 2;
    printRow([inAll.toFixed(1), ...present, megabytes(liveBytes), megabytes(residentBytes)]);
  }
}

async function roomsClosed(): Promise<void> {
  const deadline = Date.now() + 1000 * (EMPTY_MATCH_SECONDS.playing + SLACK_SECONDS);
  while (Date.now() < deadline && (await server.read()).get("nexusfall_rooms") > 0) await sleep(1000);
}

/** The fewest over some seconds, since the server's own housekeeping sets a short one now and then. */
async function standingTimers(): Promise<number> {
  let fewest = Infinity;
  for (let second = 0; second < SLACK_SECONDS; second++) {
    await sleep(1100);
    fewest = Math.min(fewest, (await server.holdings()).timers);
  }
  return fewest;
}

/** Half of the run, until its last room has closed. Returns what the server then holds. */
async function openAndClose(half: number): Promise<Holdings> {
  const closing = new AbortController();
  setMaxListeners(2 * people, closing.signal);
  const regulars = new Regulars(server.url, closing.signal);
  const viewers = new ReplayViewers(server.url, regulars.recordings, closing.signal);
  const seeds = Array.from({ length: people }, (_, person) => half * people + person);
  const attending = seeds.flatMap((seed) => [
    // A few stay for minutes, so that matches reach their result and a rematch.
    regulars.attend(seed, seed % 8 === 7 ? { least: 200, most: 600 } : { least: 1, most: 30 }),
    viewers.attend(new Random(seed)),
  ]);
  await sampleMemory(half);
  closing.abort();
  await Promise.all(attending);
  for (const [name, count] of Object.entries({ ...regulars.counts, ...viewers.counts }))
    counts[name] = (counts[name] ?? 0) + count;
  faults.push(...regulars.faults, ...viewers.faults);
  await roomsClosed();
  return server.holdings();
}

/** Shows that the census sees what a room holds. It comes last, since it stops the server for seconds. */
async function checkCensus(): Promise<void> {
  const visitor = await Visitor.create(server.url, { size: "skirmish" });
  const busy = await server.census();
  await visitor.leave();
  for (const name of ROOM_CLASSES) if (!busy[name]) faults.push(`the census cannot see class ${name}`);
}

giveUpAfter(60 * minutes + 600);
const counts: Record<string, number> = {};
const faults: string[] = [];
const server = await ServerUnderTest.start();
const timersAtFirst = await standingTimers();
printTable("Memory", ["Minute", "Rooms", "Clients", "Live", "Resident"]);
const [fresh, halfWay, held] = [await server.holdings(), await openAndClose(0), await openAndClose(1)];
const timersAtLast = await standingTimers();

const [reading, census] = [await server.read(), await server.census()];
const listed = (await (await fetch(server.url + MATCH_LIST_PATH)).json()) as unknown[];
await checkCensus();
await server.stop();

const leftovers: [string, number][] = [
  ["Rooms open", reading.get("nexusfall_rooms")],
  ["Matches listed", listed.length],
  [
    "Timers more than at the start, besides the one for Colyseus's statistics",
    Math.max(0, timersAtLast - timersAtFirst - STATISTICS_TIMERS),
  ],
  ...ROOM_CLASSES.map((name): [string, number] => [`\`${name}\` objects in memory`, census[name] ?? 0]),
  ["Errors in the server's log", server.errors.length],
  ["Seats left behind, and other faults that clients saw", faults.length],
];
const growth = held.liveBytes / halfWay.liveBytes - 1;
const judged = minutes >= MINUTES_TO_JUDGE_GROWTH;
printTable(
  `After ${Object.entries(counts)
    .map(([name, count]) => `${count} ${name}`)
    .join(", ")}`,
  ["", "Result", "Target", ""],
  [
    [
      "Growth of live memory over the second half",
      percent(growth),
      `under ${100 * MAX_GROWTH}%`,
      judged ? verdict(growth < MAX_GROWTH) : "too short to tell",
    ],
    [
      "Live memory with no room: before, half way and after",
      [fresh, halfWay, held].map(({ liveBytes }) => megabytes(liveBytes)).join(", "),
      "",
      "",
    ],
    ...leftovers.map(([name, count]) => [name, count, 0, verdict(count === 0)]),
  ],
);
reportFaults(faults);
if (leftovers.some(([, count]) => count > 0) || (judged && growth >= MAX_GROWTH)) process.exitCode = 1;
