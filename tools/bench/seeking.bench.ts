// Seeks about an 8-minute war in Chromium, through the built server on loopback, and plays it from end to end.
// RECORDING may name a file of that length to use instead.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_SETUP } from "@nexusfall/shared/content/match";
import { Random } from "@nexusfall/shared/math/random";
import { FILE_ENDING } from "@nexusfall/shared/recording/addresses";
import { launchChromium } from "../../client/e2e/testing/chromium.ts";
import { RecordedRound } from "../../server/recordings/testing/recorded-round.ts";
import { takeApart } from "../../server/recordings/testing/rewritten.ts";
import { giveUpAfter } from "../load/options.ts";
import { ServerUnderTest } from "../load/server-under-test.ts";
import { megabytes, printTable, verdict } from "../report/table.ts";
import { seatLateHeroes } from "./late-heroes.ts";
import { scratchFolder } from "./recordings/common.ts";

const SECONDS = 480;
const SEEKS = 40;
const MAX_SEEK_MS = 250;
/** Small, because WebGL is drawn in software here. */
const VIEWPORT = { width: 640, height: 360 };

/** Runs in the page. From the seek until the frame that shows it has been drawn, and the next begins. */
const TIME_A_SEEK = `async (tick) => {
  const frame = () => new Promise(requestAnimationFrame);
  const began = performance.now();
  nexusfallReplay.shown.seek(tick);
  do await frame();
  while (Math.abs(30 * nexusfallReplay.scene.time - tick) > 0.01);
  await frame();
  return performance.now() - began;
}`;

/** Its nexuses are kept whole, so that it lasts. */
async function recordWar(): Promise<Uint8Array> {
  const war = new RecordedRound({ ...DEFAULT_SETUP, size: "war", mode: "versus" }, 1);
  seatLateHeroes(war.round);
  while (war.state.time < SECONDS) {
    for (const nexus of war.round.world.nexuses) nexus.health = nexus.maxHealth;
    war.step();
  }
  return war.file();
}

giveUpAfter(420);
const DATA_DIR = scratchFolder();
const file = process.env.RECORDING ? readFileSync(process.env.RECORDING) : await recordWar();
const { id } = takeApart(file).header;
mkdirSync(join(DATA_DIR, "recordings"));
writeFileSync(join(DATA_DIR, "recordings", id + FILE_ENDING), file);
const server = await ServerUnderTest.start({ settings: { DATA_DIR } });
const browser = await launchChromium();
const page = await browser.newPage({ viewport: VIEWPORT, locale: "en" });
const session = await page.context().newCDPSession(page);
// Or a seek could find its segment in the browser's cache.
await session.send("Network.enable");
await session.send("Network.setCacheDisabled", { cacheDisabled: true });

/** The page's security policy forbids the `eval` in Playwright's own waiting. */
async function until(condition: string): Promise<void> {
  while (!(await page.evaluate(`Boolean(${condition})`))) await page.waitForTimeout(50);
}

async function heldBytes(): Promise<number> {
  for (let pass = 0; pass < 2; pass++) await session.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
  return usedSize + backingStorageSize;
}

await page.goto(`${server.url}/#/replay/${id}`);
await until("window.nexusfallReplay");
const fetchedFirst = (await server.read()).get("nexusfall_replay_sent_bytes_total");
await until("nexusfallReplay.scene.time > 2");

const random = new Random(1);
const times: number[] = [];
for (let seek = 0; seek < SEEKS; seek++) {
  times.push(await page.evaluate(`(${TIME_A_SEEK})(${1 + random.below(30 * SECONDS - 1)})`));
  await page.waitForTimeout(100);
}
times.sort((a, b) => a - b);

const held: string[] = [];
await page.evaluate("nexusfallReplay.shown.seek(0), nexusfallReplay.shown.setSpeed(8)");
for (const minute of [1, 2, 4, 6, 8]) {
  await until(`nexusfallReplay.shown.tick >= ${30 * (60 * minute - 2)}`);
  held.push(megabytes(await heldBytes()));
}
await browser.close();
await server.stop();

const [median, slowest] = [times[SEEKS / 2], times[SEEKS - 1]];
printTable(
  `${SEEKS} seeks to random moments of a war of ${SECONDS} s and ${megabytes(file.length)}`,
  ["Median, ms", "Slowest, ms", "", "Fetched by the first frame, kB"],
  [
    [
      median.toFixed(0),
      slowest.toFixed(0),
      verdict(slowest <= MAX_SEEK_MS),
      (fetchedFirst / 1000).toFixed(0),
    ],
  ],
);
printTable("The page's heap and arrays as it plays through at 8×", ["Minute 1", "2", "4", "6", "8"], [held]);
