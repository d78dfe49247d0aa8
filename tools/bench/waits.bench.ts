// How long people wait, through the command line, the socket and the browser.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SIZE_NAMES } from "@nexusfall/shared/content/match";
import { LAB_ROOM } from "@nexusfall/shared/protocol/matchmaking";
import { Client } from "colyseus.js";
import type { Browser, Page } from "playwright-core";
import { launchChromium } from "../../client/e2e/testing/chromium.ts";
import { Load } from "../load/load.ts";
import { ServerUnderTest } from "../load/server-under-test.ts";
import { percent, printRow, printTable } from "../report/table.ts";
import { clashOf } from "./crowd/speed.ts";
import { timeFirstFrame } from "./first-frame.ts";

const SIM_SECONDS = 10;
const READING_SECONDS = [0, 1, 2];
const BUSY_LABS = 3;
const LAB_SECONDS = 8;

/** Runs in the page. */
function isDrawn(): boolean {
  return (window as unknown as { frameTimes: number[] }).frameTimes.length > 1;
}

async function timed(name: string, work: () => unknown): Promise<void> {
  const began = performance.now();
  await work();
  printRow([name, (performance.now() - began).toFixed(0)]);
}

function clashFile(units: number, seconds: number): string {
  return JSON.stringify({ ...clashOf(units), seconds, boss: undefined });
}

async function commandLine(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "nexusfall-waits-"));
  const program = join(folder, "nexusfall.js");
  await timed("`npm run build`", () => execFileSync("npm", ["run", "build", "--", "--out", folder]));
  await timed("`nexusfall`, until it serves", async () => {
    const child = spawn(process.execPath, [program], { env: { PORT: "0", BIND_ADDRESS: "127.0.0.1" } });
    await once(child.stdout, "data");
    child.kill("SIGINT");
  });
  for (const units of [400, 4000, 40_000]) {
    const file = join(folder, "clash.json");
    writeFileSync(file, clashFile(units, SIM_SECONDS));
    await timed(`\`nexusfall sim\`, ${SIM_SECONDS} s of ${units} units`, () =>
      execFileSync(process.execPath, [program, "sim", file]),
    );
  }
  rmSync(folder, { recursive: true });
}

/** A new visitor, with nothing cached. The page notes how long its script runs in each frame. */
async function newPage(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage({ baseURL: url, viewport: { width: 1280, height: 720 }, locale: "en" });
  await page.addInitScript(`{
    const request = requestAnimationFrame;
    let frameAt;
    window.frameTimes = [];
    window.requestAnimationFrame = (draw) => request((now) => {
      const began = performance.now();
      draw(now);
      if (!window.nexusfall) return;
      if (now !== frameAt) frameTimes.push(0);
      frameAt = now;
      frameTimes[frameTimes.length - 1] += performance.now() - began;
    });
  }`);
  return page;
}

async function playNow(url: string): Promise<void> {
  for (const seconds of READING_SECONDS) {
    const { waitMs, longestTaskMs } = await timeFirstFrame(url, 1000 * seconds);
    printRow([`Play now after ${seconds} s on the title screen, to the first frame`, waitMs.toFixed(0)]);
    printRow(["The title screen's longest stall before that, if 50 ms or more", longestTaskMs.toFixed(0)]);
  }
}

async function browsing(url: string, warId: string): Promise<void> {
  const browser = await launchChromium();
  let page = await newPage(browser, url);
  await timed("The title screen", () => page.goto("/").then(() => page.getByText("Play now").waitFor()));
  await page.close();

  page = await newPage(browser, url);
  await timed("The Lab, to its first figures", () =>
    page.goto("/#/lab").then(() => page.locator(".lab-trials").waitFor()),
  );
  await page.close();

  page = await newPage(browser, url);
  await timed("A link to a `war`, to the first frame", () =>
    page.goto(`/#/watch/${warId}`).then(() => page.waitForFunction(isDrawn)),
  );
  await page.keyboard.press("Digit4");
  await sleep(15_000);
  const times = await page.evaluate<number[]>(
    "frameTimes.slice(frameTimes.length >> 1).sort((a, b) => a - b)",
  );
  printRow([
    "The whole page's script in a frame of that `war`, all in view, median",
    times[times.length >> 1].toFixed(1),
  ]);
  await browser.close();
}

async function busyLabs(server: ServerUnderTest, count: number): Promise<void> {
  const labs = await Promise.all(
    Array.from({ length: count }, () => new Client(server.url).create(LAB_ROOM)),
  );
  for (const lab of labs) {
    lab.onMessage("*", () => {});
    lab.send("load", Buffer.from(clashFile(4000, 600)));
  }
  await sleep(3000);
  const [before, began] = [await server.read(), labs[0].state.time];
  await sleep(1000 * LAB_SECONDS);
  const { onTime } = (await server.read()).since(before);
  printRow([count, percent((labs[0].state.time - began) / LAB_SECONDS), percent(onTime)]);
  await Promise.all(labs.map((lab) => lab.leave()));
}

printTable("Waits", ["For", "ms"]);
await commandLine();
const server = await ServerUnderTest.start();
await playNow(server.url);
const load = new Load(server.url);
for (const size of SIZE_NAMES) {
  await timed(`A socket creating a \`${size}\`, to its crowd`, () =>
    load.addMatch({ setup: { size }, players: 0, spectators: 1 }),
  );
}
const war = load.visitors[load.visitors.length - 1];
await timed("A socket joining that `war`, to its crowd", () => load.arrive(war, 1, true));
await browsing(server.url, war.room.roomId);

printTable("Labs of 4,000 units, beside four matches", ["Labs", "A Lab's pace", "Ticks on time"]);
for (const count of [1, BUSY_LABS]) await busyLabs(server, count);
await load.finish();
await server.stop();
