import { setTimeout as sleep } from "node:timers/promises";
import { SEATS } from "@nexusfall/shared/content/match";
import { Random } from "@nexusfall/shared/math/random";
import { z } from "zod";
import { startLagProxy } from "../../integration/lag-proxy.ts";
import { reportFaults } from "../load/load.ts";
import { giveUpAfter, readOptions, whole } from "../load/options.ts";
import { ServerUnderTest } from "../load/server-under-test.ts";
import { quantile } from "../report/statistics.ts";
import { percent, printTable, verdict } from "../report/table.ts";
import { type Interruption, Traveller } from "./traveller.ts";

const HELP = `Usage: npm run chaos -- [options]

Eight players share a match on a fresh build, each through a proxy on loopback that cuts, resets, stalls and
blackholes their link at random moments. They also reload, and stay away for up to 3 minutes.

  --interruptions <n>   how many in all (default 1000, about a quarter of an hour)
  --seed <n>            of every choice (default 1)

The exit status is 1 if anyone lost their hero, seat or score, left a ghost, or too few came back in time.`;

const LAG = { roundTripMs: 60, jitterMs: 20 };
const TARGET = { milliseconds: 2000, share: 0.95 };
const FAULTS = ["wrong hero", "lost seat", "lost score", "ghost"];

const { interruptions, seed } = readOptions(
  z.object({ interruptions: whole(1, 100_000).default(1000), seed: whole(0, 2 ** 24).default(1) }),
  HELP,
);

async function board(index: number, roomId?: string): Promise<[Traveller, Random]> {
  const random = new Random(seed * SEATS + index);
  const proxy = await startLagProxy(Number(new URL(server.url).port), LAG);
  const traveller = new Traveller(`Player ${index + 1}`, proxy, random, roomId);
  await traveller.link.ready;
  return [traveller, random];
}

function row(kind: string, all: Interruption[]): (string | number)[] {
  const times = all.map(({ recoveryMs }) => recoveryMs);
  const at = (share: number): string => quantile(times, share).toFixed(0);
  return [kind, times.length, at(0.5), at(0.95), at(1), percent(inTime(all))];
}

function inTime(all: Interruption[]): number {
  return all.filter(({ recoveryMs }) => recoveryMs <= TARGET.milliseconds).length / all.length;
}

// The SDK warns of each handshake that is given up.
console.warn = () => {};
giveUpAfter(600 + 2 * interruptions);
// With the default limits on one address.
const server = await ServerUnderTest.start({
  settings: { MAX_JOINS_PER_MINUTE: "", MAX_CONNECTIONS_PER_ADDRESS: "" },
});
const travellers = [await board(0)];
while (travellers.length < SEATS)
  travellers.push(await board(travellers.length, travellers[0][0].link.roomId));

const done: Interruption[] = [];
let begun = 0;
await Promise.all(
  travellers.map(async ([traveller, random]) => {
    while (begun++ < interruptions) {
      await sleep(random.between(100, 1500));
      if (done.push(await traveller.interrupt()) % 100 === 0) console.error(`${done.length} interruptions`);
    }
  }),
);
await sleep(1000);
const faults = travellers.flatMap(([traveller]) => traveller.faults);
const seated = [...travellers[0][0].link.state.players.values()];
if (seated.length !== SEATS || !seated.every(({ connected }) => connected)) faults.push("ghost: at the end");
for (const [traveller] of travellers) traveller.stop();
await server.stop();

const kinds = [...new Set(done.map(({ kind }) => kind))].sort();
printTable(
  `From the link's return to playing, at ${LAG.roundTripMs} ms round trip`,
  ["Interruption", "Count", "Median, ms", "95%, ms", "Worst, ms", "Within 2 s"],
  [
    ...kinds.map((kind) =>
      row(
        kind,
        done.filter((one) => one.kind === kind),
      ),
    ),
    row("All", done),
  ],
);
const counts = FAULTS.map((name): [string, number] => [
  name,
  faults.filter((fault) => fault.startsWith(name)).length,
]);
printTable(
  `Seed ${seed}`,
  ["", "Result", "Target", ""],
  [
    ...counts.map(([name, count]) => [`Frames with a ${name}`, count, 0, verdict(count === 0)]),
    [
      "Playing again within 2 s",
      percent(inTime(done)),
      percent(TARGET.share),
      verdict(inTime(done) >= TARGET.share),
    ],
  ],
);
reportFaults([...faults, ...server.errors]);
if (inTime(done) < TARGET.share) process.exitCode = 1;
