import { TICK_RATE } from "@nexusfall/shared/content/match";
import { Random } from "@nexusfall/shared/math/random";
import { z } from "zod";
import { reportFaults } from "../load/load.ts";
import { giveUpAfter, readOptions, whole } from "../load/options.ts";
import { ServerUnderTest } from "../load/server-under-test.ts";
import { Visitor } from "../load/visitor.ts";
import { megabytes, percent, printRow, printTable, verdict } from "../report/table.ts";
import { fuzzHeroes } from "./heroes.ts";
import { fuzzCrowdDecoder, fuzzScenarioFiles } from "./in-process.ts";
import { EXCESSES } from "./limits.ts";
import { fuzzFollowers, fuzzJoinOptions, fuzzRequests } from "./over-http.ts";
import { fuzzFrames, fuzzLabCommands, fuzzLabFiles, fuzzMatchMessages } from "./over-websockets.ts";
import { fuzzRecordings } from "./recordings.ts";
import type { Target } from "./sender.ts";
import { fuzzSettingsFiles } from "./settings-files.ts";
import { Trial } from "./trial.ts";

const HEAP_MEGABYTES = 512;
const HELP = `Usage: npm run fuzz -- [options]

Feeds seeded bad input to everything that reads any, most of it through a fresh build on loopback whose heap
is capped at ${HEAP_MEGABYTES} MB, while a battle is played in the same process. Then goes past the stated limits.

  --inputs <n>   how many in all (default 100000)
  --seed <n>     (default 1)

The exit status is 1 after a crash, a hang, an error in the server's log, or an excess that was not refused.`;

const IN_PROCESS = [
  { name: "Scenario files, parsed and run", share: 0.1, fuzz: fuzzScenarioFiles },
  { name: "Recordings, read and played", share: 0.02, fuzz: fuzzRecordings },
  { name: "Frames of the crowd", share: 0.1, fuzz: fuzzCrowdDecoder },
  { name: "Settings files", share: 0.01, fuzz: fuzzSettingsFiles },
  { name: "Ticks of heroes' inputs and choices", share: 0.1, fuzz: fuzzHeroes },
];
const IN_ROOMS = [
  { name: "WebSocket frames", share: 0.2, fuzz: fuzzFrames },
  { name: "Messages to a match", share: 0.12, fuzz: fuzzMatchMessages },
  { name: "Lab commands", share: 0.08, fuzz: fuzzLabCommands },
  { name: "Scenario files, in the Lab", share: 0.01, fuzz: fuzzLabFiles },
];
/** These open as many rooms as one address may have, so they come after all that needs one. */
const OVER_HTTP = [
  { name: "Addresses of recordings", share: 0.04, fuzz: fuzzFollowers },
  { name: "HTTP requests and upgrades", share: 0.14, fuzz: fuzzRequests },
  { name: "Join options", share: 0.08, fuzz: fuzzJoinOptions },
];

const { inputs, seed } = readOptions(
  z.object({ inputs: whole(100, 10_000_000).default(100_000), seed: whole(0, 2 ** 31).default(1) }),
  HELP,
);
const faults: string[] = [];

async function attempt(name: string, work: (trial: Trial) => unknown): Promise<string> {
  const trial = new Trial(new Random(seed));
  try {
    await work(trial);
  } catch (error) {
    faults.push(`${name}: ${(error as Error).message}`);
  }
  return trial.slowestMs.toFixed(0);
}

async function fuzzServer(kinds: typeof IN_ROOMS): Promise<void> {
  for (const { name, share, fuzz } of kinds) {
    const count = Math.round(share * inputs);
    const [before, firstTick, began] = [await server.read(), player.state.tick, performance.now()];
    const slowest = await attempt(name, (trial) => fuzz(trial, count, target));
    const tickRate = (1000 * (player.state.tick - firstTick)) / (performance.now() - began);
    const { onTime, cores } = (await server.read()).since(before);
    printRow([name, count, slowest, tickRate.toFixed(1), percent(onTime), percent(cores)]);
  }
}

async function exceedLimits(): Promise<string[][]> {
  const rows: string[][] = [];
  for (const { name, refusal, exceed } of EXCESSES) {
    let answer = "";
    const slowest = await attempt(name, async (trial) => {
      answer = await exceed(trial, target);
      if (!refusal.test(answer)) throw new Error(`the answer was "${answer}"`);
    });
    rows.push([name, slowest, answer]);
  }
  return rows;
}

giveUpAfter(300 + inputs / 100);
printTable(`${inputs} bad inputs from seed ${seed}`, [
  "Kind",
  "Inputs",
  "Slowest answer, ms",
  `The match's ticks a second, of ${TICK_RATE}`,
  "Ticks on time",
  "Server CPU, of one core",
]);
for (const { name, share, fuzz } of IN_PROCESS) {
  const count = Math.round(share * inputs);
  printRow([name, count, await attempt(name, (trial) => fuzz(trial, count)), "", "", ""]);
}

const server = await ServerUnderTest.start({
  limitRooms: true,
  nodeFlags: [`--max-old-space-size=${HEAP_MEGABYTES}`],
});
const player = await Visitor.create(server.url, { size: "battle" });
const target: Target = { url: server.url, roomId: player.room.roomId, recordingId: player.state.recording };
await fuzzServer(IN_ROOMS);
const excesses = await exceedLimits();
await fuzzServer(OVER_HTTP);
printTable("Past the limits", ["Input", "Refused in, ms", "With"], excesses);

const { peakResidentBytes } = await server.holdings();
await player.leave();
await server.stop();
faults.push(...player.faults.map((fault) => `The player: ${fault}`));
printTable(
  "In all",
  ["", "Result", "Target", ""],
  [
    ["Errors in the server's log", server.errors.length, 0, verdict(server.errors.length === 0)],
    ["Hangs, wrong answers, and faults that the player saw", faults.length, 0, verdict(faults.length === 0)],
    ["The server's peak resident memory", megabytes(peakResidentBytes), "", ""],
  ],
);
reportFaults(faults);
// A sender that met a hang may still be connected.
process.exit(server.errors.length + faults.length > 0 ? 1 : 0);
