// What recording costs a server (`--battle`, `--war`), what a bad disk does to its ticks (`--disk`), and what a kill loses (`--kill`).
import { setTimeout as sleep } from "node:timers/promises";
import { SEATS, type SizeName } from "@nexusfall/shared/content/match";
import { REPLAY_LIST_PATH, type ReplayListing } from "@nexusfall/shared/recording/addresses";
import { Load } from "../load/load.ts";
import { giveUpAfter } from "../load/options.ts";
import { ServerUnderTest } from "../load/server-under-test.ts";
import { Visitor } from "../load/visitor.ts";
import { percent, printRow, printTable, verdict } from "../report/table.ts";
import { isAsked, scratchFolder, spanOf } from "./recordings/common.ts";

const MAX_CPU_SHARE = 0.1;
const MAX_SECONDS_LOST = 10;
const WARM_UP_SECONDS = 20;
const MEASURED_SECONDS = 40;

function loading(probe: string): string[] {
  return ["--import", new URL(probe, import.meta.url).href];
}

/** Two servers run the same matches of bots side by side. With one socket each, a room has the least else to do. */
async function measureCost(size: SizeName, rooms: number): Promise<void> {
  const sides = [];
  for (const RECORDINGS of ["off", "on"]) {
    const settings = { RECORDINGS, DATA_DIR: scratchFolder() };
    const server = await ServerUnderTest.start({
      nodeFlags: loading("../../server/rooms/testing/same-seeds.mjs"),
      settings,
    });
    sides.push({ server, load: new Load(server.url) });
  }
  for (let room = 0; room < rooms; room++) {
    const setup = { size, mode: room % 2 === 0 ? "raid" : "versus" } as const;
    await Promise.all(sides.map(({ load }) => load.addMatch({ setup, players: 0, spectators: 1 })));
  }
  await sleep(1000 * WARM_UP_SECONDS);
  const [off, on] = await Promise.all(sides.map(({ server }) => spanOf(server, MEASURED_SECONDS)));
  for (const { server, load } of sides) {
    await load.finish();
    await server.stop();
  }
  const added = on.cores / off.cores - 1;
  printTable(
    `${rooms} × ${size}, each with one spectator`,
    ["Units in each", "CPU without, of one core", "CPU with", "Added", ""],
    [
      [
        on.units.toFixed(0),
        percent(off.cores),
        percent(on.cores),
        percent(added),
        verdict(added <= MAX_CPU_SHARE),
      ],
    ],
  );
}

async function measureBadDisks(): Promise<void> {
  printTable(`Two battles of ${SEATS} players on a disk that fails`, [
    "Disk",
    "Ticks a second",
    "On time",
    "Faults counted",
    "",
  ]);
  for (const [name, DISK_FAULT] of Object.entries({ full: "ENOSPC", "read-only": "EROFS", slow: "slow" })) {
    const settings = { DISK_FAULT, DATA_DIR: scratchFolder() };
    const server = await ServerUnderTest.start({ nodeFlags: loading("recordings/bad-disk.mjs"), settings });
    const load = new Load(server.url);
    for (const mode of ["raid", "versus"] as const)
      await load.addMatch({ setup: { mode }, players: SEATS, spectators: 0 });
    await sleep(5000);
    const { tickRate, onTime } = await spanOf(server, DISK_FAULT === "slow" ? 17 : 10);
    const faults = (await server.read()).get("nexusfall_recording_faults_total");
    printRow([name, tickRate.toFixed(1), percent(onTime), faults, verdict(onTime === 1 && faults === 2)]);
    await load.finish();
    await server.stop();
  }
}

/** The matches begin half a second apart, so that the kill finds them at every point of a segment. */
async function measureKill(): Promise<void> {
  const settings = { DATA_DIR: scratchFolder() };
  const server = await ServerUnderTest.start({ settings });
  const visitors: Visitor[] = [];
  while (visitors.length < 8) {
    visitors.push(await Visitor.create(server.url, { size: "skirmish", spectate: true }));
    await sleep(500);
  }
  await sleep(34_000);
  await server.kill();
  const next = await ServerUnderTest.start({ settings });
  const listings: ReplayListing[] = await (await fetch(next.url + REPLAY_LIST_PATH)).json();
  await next.stop();
  const lost = visitors.map(
    ({ state }) => state.time - (listings.find(({ id }) => id === state.recording)?.seconds ?? 0),
  );
  printTable(
    "kill -9, and the list of the next process",
    ["Matches", "Listed", "Least lost, s", "Most lost, s", ""],
    [
      [
        visitors.length,
        listings.length,
        Math.min(...lost).toFixed(1),
        Math.max(...lost).toFixed(1),
        verdict(Math.max(...lost) <= MAX_SECONDS_LOST),
      ],
    ],
  );
}

giveUpAfter(420);
if (isAsked("battle")) await measureCost("battle", 6);
if (isAsked("war")) await measureCost("war", 2);
if (isAsked("disk")) await measureBadDisks();
if (isAsked("kill")) await measureKill();
