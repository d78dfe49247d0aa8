// Prediction and playback over a poor link, and the steadiness of the tick that feeds them.

import { LAG_ALLOWANCE_SECONDS } from "@nexusfall/shared/content/hero";
import { CLASS_NAMES, type ClassName } from "@nexusfall/shared/content/heroes/classes";
import { buildFor } from "@nexusfall/shared/content/heroes/loadout";
import { type UpgradeName, upgradeId } from "@nexusfall/shared/content/heroes/upgrades";
import { TICK_RATE } from "@nexusfall/shared/content/match";
import { distance } from "@nexusfall/shared/math/vec";
import { matchMaker, Room } from "colyseus";
import { joinThrough, playUntil, scrapeAlongWalls } from "../../integration/frame-loop.ts";
import { type Lag, startLagProxy } from "../../integration/lag-proxy.ts";
import { startServer } from "../../server/host/server.ts";
import { readSettings } from "../../server/host/settings.ts";
import type { MatchRoom } from "../../server/rooms/match-room.ts";
import { scheduler } from "../../server/rooms/scheduler.ts";
import { equip } from "../../server/sim/heroes/hero.ts";
import { quantile } from "../report/statistics.ts";
import { printTable } from "../report/table.ts";

const SECONDS = 40;
const TICK_MS = 1000 / TICK_RATE;
const LINKS: Lag[] = [
  { roundTripMs: 20, jitterMs: 5 },
  { roundTripMs: 150, jitterMs: 30 },
  { roundTripMs: 300, jitterMs: 100 },
];

const SLOW_LINKS: Lag[] = [1000, 250, 100].map((kilobytesPerSecond) => ({ ...LINKS[1], kilobytesPerSecond }));
const LEGION_SECONDS = 20;
const JOINED_SECONDS = 15;

const MOVEMENT_UPGRADES: UpgradeName[] = [
  "longDash",
  "quickDash",
  "swiftness",
  "earthquake",
  "mirrorShield",
  "rampart",
];

/** With a class, the hero has its movement upgrades, and uses E and Q as often as it can. */
async function playOver(port: number, lag: Lag, className?: ClassName): Promise<string[]> {
  const proxy = await startLagProxy(port, lag);
  const link = await joinThrough(proxy.port, "new", { mode: "versus", size: "skirmish", class: className })
    .ready;
  // biome-ignore lint/complexity/useLiteralKeys: brackets let a benchmark read a private member
  const { round } = (matchMaker.getLocalRoomById(link.roomId) as MatchRoom)["flow"];
  const { world } = round;
  const hero = world.heroes[link.heroId ?? 0];
  // A death is a correction that no prediction could avoid.
  hero.invulnerable = true;
  if (className) equip(hero, hero.classId, buildFor(hero.classId, MOVEMENT_UPGRADES.map(upgradeId)));

  const lags: number[] = [];
  const step = round.step.bind(round);
  round.step = (players) => {
    const seen = (players.get(hero.id) ?? []).map(({ seenTime }) => seenTime).filter(Number.isFinite);
    step(players);
    if (hero.ultimateCooldown === 0) hero.energy = hero.stats.maxEnergy;
    lags.push(...seen.map((seenTime) => 1000 * (world.time - seenTime)));
  };

  const errors: number[] = [];
  let tick = 0;
  let travelled = 0;
  let last = { x: hero.x, y: hero.y };
  await playUntil(
    link,
    (seconds) => ({
      ...scrapeAlongWalls(link, seconds),
      aimDistance: 8,
      banner: !!className,
      summon: !!className,
    }),
    ({ self }, seconds) => {
      if (link.state.tick !== tick) errors.push(link.predictionError);
      tick = link.state.tick;
      travelled += distance(last, self ?? last);
      last = self ?? last;
      return seconds > SECONDS;
    },
  );
  link.close();
  proxy.close();
  return [
    `${lag.roundTripMs} ms, ${lag.jitterMs} ms jitter`,
    className ?? "ranger, no upgrades",
    travelled.toFixed(0),
    quantile(errors, 0.99).toFixed(4),
    quantile(errors, 1).toFixed(4),
    quantile(lags, 0.99).toFixed(0),
  ];
}

/** Through each of the slow links at once, while a spectator on loopback keeps the legion going. */
async function joinLegion(port: number): Promise<string[][]> {
  const keeper = await joinThrough(port, "new", { mode: "versus", size: "legion", spectate: true }).ready;
  await playUntil(
    keeper,
    () => ({}),
    ({ time }) => time > LEGION_SECONDS,
  );
  const rows = await Promise.all(SLOW_LINKS.map((lag) => joinOver(port, keeper.roomId, lag)));
  keeper.close();
  return rows;
}

async function joinOver(port: number, roomId: string, lag: Lag): Promise<string[]> {
  const proxy = await startLagProxy(port, lag);
  const began = performance.now();
  const secondsSoFar = (): string => ((performance.now() - began) / 1000).toFixed(1);
  const link = await joinThrough(proxy.port, { roomId }).ready;
  const [drawn, { sessionId }] = [secondsSoFar(), link];
  const { world } = matchMaker.getLocalRoomById(roomId) as MatchRoom;
  let caughtUp = "never";
  await playUntil(
    link,
    () => ({}),
    ({ time }, seconds) => {
      if (caughtUp === "never" && world.time - time < LAG_ALLOWANCE_SECONDS) caughtUp = secondsSoFar();
      return seconds > JOINED_SECONDS;
    },
  );
  const row = [`${lag.kilobytesPerSecond}`, drawn, caughtUp, link.sessionId === sessionId ? "yes" : "no"];
  link.close();
  proxy.close();
  return row;
}

/** How far apart, in ms, the earliest and the latest of 98% of ticks fall against a perfect schedule. */
async function wander(start: (tick: () => void) => () => void): Promise<string> {
  const offsets: number[] = [];
  const stop = start(() => offsets.push(performance.now() - offsets.length * TICK_MS));
  await new Promise((resolve) => setTimeout(resolve, 15_000));
  stop();
  return (quantile(offsets, 0.99) - quantile(offsets, 0.01)).toFixed(1);
}

function startFixedTimestep(tick: () => void): () => void {
  const room = new Room();
  room.clock.start();
  room.setFixedTimestep(tick, TICK_RATE);
  return () => room.setTimestep(undefined);
}

const server = await startServer(
  readSettings({
    PORT: "0",
    BIND_ADDRESS: "127.0.0.1",
    LOG_LEVEL: "silent",
    MAX_BUSY_PERCENT: "100",
    MAX_ROOMS_PER_ADDRESS: "100",
  }),
);
printTable(
  `Running along walls and dashing for ${SECONDS} s. Target at 150 ms: p99 error under 0.05 u`,
  [
    "Round trip",
    "Hero",
    "Travelled, u",
    "Error p99, u",
    "Error at most, u",
    `Lag of the screen p99, ms (${1000 * LAG_ALLOWANCE_SECONDS} allowed)`,
  ],
  [
    ...(await Promise.all(LINKS.map((lag) => playOver(server.port, lag)))),
    ...(await Promise.all(CLASS_NAMES.map((name) => playOver(server.port, LINKS[1], name)))),
  ],
);
printTable(
  `Joining a legion ${LEGION_SECONDS} s in, with a round trip of ${LINKS[1].roundTripMs} ms`,
  ["Link, kB/s", "First picture, s", "Within the allowance for fair hits, s", "On its first socket"],
  await joinLegion(server.port),
);
await server.stop();

const [ours, stock] = await Promise.all([wander((tick) => scheduler.add(tick)), wander(startFixedTimestep)]);
printTable(
  "Tick timers",
  ["Timer", "Wander, ms"],
  [
    ["Ours", ours],
    ["Colyseus's `setFixedTimestep`", stock],
  ],
);
// Colyseus would wait a minute for those who hung up.
process.exit();
