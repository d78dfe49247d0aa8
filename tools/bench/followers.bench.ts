// What 2,000 followers cost one `war`, beside spectators with sockets (`--direct`) and behind nginx (`--proxy`).
import { setTimeout as sleep } from "node:timers/promises";
import { SEATS, TICK_RATE } from "@nexusfall/shared/content/match";
import { Load, reportFaults } from "../load/load.ts";
import { giveUpAfter } from "../load/options.ts";
import type { Span } from "../load/reading.ts";
import { ServerUnderTest } from "../load/server-under-test.ts";
import { percent, printRow, printTable, verdict } from "../report/table.ts";
import { Audience } from "./recordings/audience.ts";
import { startCachingProxy } from "./recordings/caching-proxy.ts";
import { isAsked, spanOf } from "./recordings/common.ts";

const FOLLOWERS = 2000;
const SOCKETS = 500;
/** Whole segments. */
const SECONDS = { alone: 6, settling: 4, measured: 12 };

giveUpAfter(300);
const server = await ServerUnderTest.start();
const load = new Load(server.url);
const [witness] = await load.addMatch({
  setup: { size: "war", mode: "versus" },
  players: SEATS,
  spectators: 0,
});
await sleep(12_000);

function print(who: string, span: Span, sentBytes = 0, behind = ""): Span {
  const { units, tickRate, onTime, cores, bytesASecond } = span;
  const megabytes = ((bytesASecond + sentBytes) / 1e6).toFixed(2);
  printRow([who, units.toFixed(0), tickRate.toFixed(1), percent(onTime), percent(cores), megabytes, behind]);
  return span;
}

async function alone(): Promise<Span> {
  await sleep(1000);
  return print("Nobody", await spanOf(server, SECONDS.alone));
}

async function followedBy(audience: Audience, count: number, who: string): Promise<Span> {
  const sent = async (): Promise<number> => (await server.read()).get("nexusfall_replay_sent_bytes_total");
  const beforeArrivals = await server.read();
  await audience.growTo(count);
  await sleep(1000 * SECONDS.settling);
  const sentBefore = await sent();
  let behindSeconds = 0;
  const watch = setInterval(() => {
    behindSeconds = Math.max(behindSeconds, witness.state.time - audience.leastTick / TICK_RATE);
  }, 200);
  const span = await spanOf(server, SECONDS.measured);
  clearInterval(watch);
  const { onTime } = (await server.read()).since(beforeArrivals);
  reportFaults(audience.faults);
  return print(
    who,
    { ...span, onTime },
    ((await sent()) - sentBefore) / SECONDS.measured,
    behindSeconds.toFixed(1),
  );
}

/** In ms a second. The war's own cost changes as it goes, so it is taken on both sides of the visit. */
function costOfEach(count: number, before: Span, during: Span, after: Span): number {
  return (1000 * (during.cores - (before.cores + after.cores) / 2)) / count;
}

async function compareWithSockets(): Promise<string[]> {
  const first = await alone();
  const spectators = [];
  while (spectators.length < SOCKETS) spectators.push(...(await load.arrive(witness, 100, true)));
  const withSockets = print(`${SOCKETS} sockets`, await spanOf(server, SECONDS.measured));
  await Promise.all(spectators.map((spectator) => spectator.leave()));
  const between = await alone();
  const audience = new Audience(server.url, witness.state.recording);
  const followed = await followedBy(audience, FOLLOWERS, `${FOLLOWERS} followers`);
  audience.leave();
  const [socket, follower] = [
    costOfEach(SOCKETS, first, withSockets, between),
    costOfEach(FOLLOWERS, between, followed, await alone()),
  ];
  return [
    socket.toFixed(3),
    follower.toFixed(3),
    percent(follower / socket),
    verdict(follower < socket / 2 && followed.onTime === 1),
  ];
}

async function followThroughProxy(): Promise<void> {
  const proxy = await startCachingProxy(server.url);
  if (!proxy) return printRow(["There is no nginx on the path."]);
  const audience = new Audience(proxy.url, witness.state.recording);
  await alone();
  for (const count of [FOLLOWERS / 10, FOLLOWERS])
    await followedBy(audience, count, `${count} followers behind nginx`);
  audience.leave();
  proxy.stop();
  await alone();
}

printTable(`One war with ${SEATS} players. Ticks on time include the followers' arrival.`, [
  "Watched by",
  "Units",
  "Ticks a second",
  "On time",
  "CPU, of one core",
  "MB/s sent",
  "Most that any lacked, s",
]);
const costs = isAsked("direct") && (await compareWithSockets());
if (isAsked("proxy")) await followThroughProxy();
await load.finish();
await server.stop();
if (costs)
  printTable("Server CPU for each, ms a second", ["A socket", "A follower", "Share", "Under half"], [costs]);
