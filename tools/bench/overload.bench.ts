// What a running battle feels when its server has half a core and is asked for far too much. Needs `taskset`.

import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { SEATS, TICK_RATE } from "@nexusfall/shared/content/match";
import { LAB_ROOM } from "@nexusfall/shared/protocol/matchmaking";
import { refusalIn } from "@nexusfall/shared/protocol/refusals";
import { Client } from "colyseus.js";
import { Load, type Party, receptionOf } from "../load/load.ts";
import { giveUpAfter } from "../load/options.ts";
import { ServerUnderTest } from "../load/server-under-test.ts";
import { Visitor } from "../load/visitor.ts";
import { percent, printRow, printTable } from "../report/table.ts";

/** Armies are near their peak by then. */
const GROWTH_SECONDS = 25;
const DEFAULT_ADMISSION = { MAX_BUSY_PERCENT: "", CAPACITY: "" };

interface Trial {
  server: ServerUnderTest;
  load: Load;
  /** Times a join to its answer. A refusal for lack of room is an answer. */
  timed<Result>(join: () => Promise<Result>): Promise<Result | undefined>;
}

function pin(pid: number | undefined, core: number): void {
  execFileSync("taskset", ["-a", "-p", "-c", `${core}`, `${pid}`], { stdio: "ignore" });
}

/** Seconds for which a hypervisor has withheld core 0. A run in which this grows had less than half a core. */
function secondsStolen(): number {
  return Number(/^cpu0( \d+){8}/m.exec(readFileSync("/proc/stat", "utf8"))?.[1]) / 100;
}

/** Opens a match as its people would, each join timed. */
async function openMatch(
  { server, load, timed }: Trial,
  { setup, players }: Omit<Party, "spectators">,
): Promise<void> {
  const first = await timed(() => Visitor.create(server.url, { ...setup, private: true }));
  if (!first) return;
  load.visitors.push(first);
  await Promise.all(Array.from({ length: players - 1 }, () => timed(() => load.arrive(first, 1, false))));
}

async function burst(
  trial: Trial,
  count: number,
  party: Omit<Party, "spectators">,
  gapSeconds = 0,
): Promise<void> {
  await Promise.all(
    Array.from({ length: count }, (_, index) =>
      sleep(1000 * gapSeconds * index).then(() => openMatch(trial, party)),
    ),
  );
  await sleep(1000 * GROWTH_SECONDS);
}

/** Brutes in piles, as many as the Lab takes: the slowest steps that are known. */
function piledScenario(): Uint8Array {
  const units = Array.from({ length: 166 }, (_, pile) => ({
    team: pile % 2 ? "red" : "blue",
    kind: "brute",
    x: 1 + 2 * (pile % 14),
    y: 1 + 2 * Math.floor(pile / 14),
    rows: 4,
    columns: 6,
    spacing: 0,
    invulnerable: true,
  }));
  return new TextEncoder().encode(JSON.stringify({ seconds: 60, arena: { width: 28, height: 28 }, units }));
}

const WAR = { setup: { size: "war" }, players: SEATS } as const;
const SKIRMISH = { setup: { size: "skirmish" }, players: 7 } as const;

/** Each does its preparing, and gives what is then measured. */
const TRIALS: Record<string, (trial: Trial, witness: Visitor) => Promise<() => Promise<unknown>>> = {
  wars: async (trial) => () => burst(trial, 30, WAR),
  trickle: async (trial) => () => burst(trial, 30, WAR, 3),
  skirmishes: async (trial) => () => burst(trial, 52, SKIRMISH),
  unchecked: async (trial) => () => burst(trial, 52, SKIRMISH),
  lab:
    async ({ server }) =>
    async () => {
      const lab = await new Client(server.url).create(LAB_ROOM);
      lab.onMessage("*", () => {});
      lab.send("load", piledScenario());
      await sleep(10_000);
      await lab.leave();
    },
  exodus: async ({ load }, witness) => {
    const spectators = await load.arrive(witness, 600, true);
    await sleep(2000);
    return () => Promise.all([...spectators.map((spectator) => spectator.leave()), sleep(3000)]);
  },
};

const TITLES: Record<string, string> = {
  wars: "30 wars at once",
  trickle: "30 wars, one every 3 s",
  skirmishes: "52 skirmishes of 7 at once",
  unchecked: "The same, with `MAX_BUSY_PERCENT=100`",
  lab: "A Lab of 3,984 piled brutes",
  exodus: "600 spectators leave at once",
};

async function run(name: string): Promise<void> {
  const server = await ServerUnderTest.start({ settings: name === "unchecked" ? {} : DEFAULT_ADMISSION });
  const neighbour = spawn(process.execPath, [
    "-e",
    "for (const parent = process.ppid; process.ppid === parent; );",
  ]);
  pin(server.pid, 0);
  pin(neighbour.pid, 0);
  const load = new Load(server.url);
  const players = await load.addMatch({ setup: { size: "battle" }, players: SEATS, spectators: 0 });
  await sleep(5000);

  let slowestMs = 0;
  const timed: Trial["timed"] = async (join) => {
    const began = performance.now();
    const result = await join().catch((error) =>
      refusalIn(error.message) === "serverFull" ? undefined : Promise.reject(error),
    );
    slowestMs = Math.max(slowestMs, performance.now() - began);
    return result;
  };
  const measured = await TRIALS[name]({ server, load, timed }, players[0]);
  let lowestPace = Infinity;
  let slowestHealthMs = 0;
  // By the server's clock, since this process is at times too busy to read.
  let last = { at: players[0].lastSentAt, tick: players[0].state.tick };
  const pace = (): number => {
    const [before, now] = [last, { at: players[0].lastSentAt, tick: players[0].state.tick }];
    last = now;
    return (1000 * (now.tick - before.tick)) / (now.at - before.at) / TICK_RATE;
  };
  const timers = [
    setInterval(() => (lowestPace = Math.min(lowestPace, pace())), 2500),
    setInterval(async () => {
      const began = performance.now();
      await fetch(`${server.url}/healthz`);
      slowestHealthMs = Math.max(slowestHealthMs, performance.now() - began);
    }, 500),
  ];
  const start = { at: performance.now(), stolen: secondsStolen() };
  const { longestPauseMs } = await receptionOf(players, measured);
  for (const timer of timers) clearInterval(timer);
  const stolen = (1000 * (secondsStolen() - start.stolen)) / (performance.now() - start.at);
  const reading = await server.read();
  const rooms = reading.get("nexusfall_rooms");

  await Promise.all(load.visitors.slice(SEATS).map((visitor) => visitor.leave()));
  await sleep(1000);
  pace();
  await sleep(2500);
  const figures = [slowestMs, slowestHealthMs, longestPauseMs].map((ms) => (ms ? ms.toFixed(0) : ""));
  printRow([
    TITLES[name],
    rooms - 1 || "",
    reading.get("nexusfall_busy_ratio").toFixed(2),
    lowestPace.toFixed(2),
    pace().toFixed(2),
    ...figures,
    percent(stolen),
  ]);
  await load.finish();
  neighbour.kill();
  await server.stop();
}

giveUpAfter(600);
pin(process.pid, 1);
printTable("A battle of eight on half a core", [
  "Meanwhile",
  "Admitted",
  "Busy ratio",
  "Its pace in the worst 2.5 s",
  "Afterwards",
  "Slowest join, ms",
  "Slowest `/healthz`, ms",
  "Longest between patches, ms",
  "Withheld by the hypervisor",
]);
for (const name of process.env.TRIALS?.split(",") ?? Object.keys(TRIALS)) await run(name);
