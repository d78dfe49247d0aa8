// How long people wait, through the command line, the socket and the browser.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { SizeName } from "@nexusfall/shared/content/match";
import { LAB_ROOM } from "@nexusfall/shared/protocol/matchmaking";
import { Client } from "colyseus.js";
import type { Browser, Page } from "playwright-core";
import { launchChromium } from "../../client/e2e/testing/chromium.ts";
import { Load } from "../load/load.ts";
import { ServerUnderTest } from "../load/server-under-test.ts";
import { median } from "../report/statistics.ts";
import { percent, printRow, printTable } from "../report/table.ts";
import { clashOf } from "./crowd/speed.ts";
import { timeFirstFrame } from "./first-frame.ts";

const SIM_SECONDS = 10;
const READING_SECONDS = [0, 1, 2];
const WATCH_SECONDS = 15;
const BUSY_LABS = 3;
const LAB_SECONDS = 8;

/** Runs in the page. */
function isDrawn(): boolean {
  return (window as unknown as { frameTimes: unknown[] }).frameTimes.length > 1;
}

async function timed<Result>(name: string, work: () => Result | Promise<Result>): Promise<Result> {
  const began = performance.now();
  const result = await work();
  printRow([name, (performance.now() - began).toFixed(0)]);
  return result;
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

/** A new visitor, with nothing cached. The page notes how long its script runs in each frame, and on the messages before it. */
async function newPage(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage({ baseURL: url, viewport: { width: 1280, height: 720 }, locale: "en" });
  await page.addInitScript(`{
    const request = requestAnimationFrame;
    let frameAt;
    let messagesMs = 0;
    window.frameTimes = [];
    const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
    Object.defineProperty(WebSocket.prototype, "onmessage", {
      set(receive) {
        set.call(this, receive && ((message) => {
          const began = performance.now();
          receive(message);
          messagesMs += performance.now() - began;
        }));
      },
    });
    window.requestAnimationFrame = (draw) => request((now) => {
      const began = performance.now();
      draw(now);
      if (!window.nexusfall) return;
      if (now !== frameAt) frameTimes.push({ frameMs: 0, messagesMs });
      messagesMs = 0;
      frameAt = now;
      frameTimes.at(-1).frameMs += performance.now() - began;
    });
  }`);
  return page;
}

async function playNow(url: string): Promise<void> {
  const { waitMs } = await timeFirstFrame(url, 0);
  printRow(["Play now at once, as the server's first match, to the first frame", waitMs.toFixed(0)]);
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

  await watching(browser, url, "war", warId);
  await browser.close();
}

async function watching(browser: Browser, url: string, size: SizeName, roomId: string): Promise<void> {
  const page = await newPage(browser, url);
  await timed(`A link to a \`${size}\`, to the first frame`, () =>
    page.goto(`/#/watch/${roomId}`).then(() => page.waitForFunction(isDrawn)),
  );
  await page.keyboard.press("Digit4");
  await sleep(1000 * WATCH_SECONDS);
  const frames = await page.evaluate<{ frameMs: number; messagesMs: number }[]>(
    "frameTimes.slice(frameTimes.length >> 1)",
  );
  const units = await page.evaluate<number>(
    "nexusfall.link.state.armies[0] + nexusfall.link.state.armies[1]",
  );
  printRow([
    `The whole page's script in a frame of that \`${size}\` (${units} units), all in view, median`,
    median(frames.map(({ frameMs }) => frameMs)).toFixed(1),
  ]);
  printRow([
    `The same, with decoding all that came since the last frame, at ${((2 * frames.length) / WATCH_SECONDS).toFixed(0)} frames a second`,
    median(frames.map(({ frameMs, messagesMs }) => frameMs + messagesMs)).toFixed(1),
  ]);
}

/** Opens a match and joins it, each by a socket. Resolves to its id. */
async function bySocket(load: Load, size: SizeName): Promise<string> {
  const [creator] = await timed(`A socket creating a \`${size}\`, to its crowd`, () =>
    load.addMatch({ setup: { size }, players: 0, spectators: 1 }),
  );
  await timed("Another joining it", () => load.arrive(creator, 1, true));
  return creator.room.roomId;
}

async function legion(url: string): Promise<void> {
  const load = new Load(url);
  const roomId = await bySocket(load, "legion");
  // Until the armies have met.
  await sleep(10_000);
  const browser = await launchChromium();
  await watching(browser, url, "legion", roomId);
  await browser.close();
  await load.finish();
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
for (const size of ["skirmish", "battle"] as const) await bySocket(load, size);
await browsing(server.url, await bySocket(load, "war"));

printTable("Labs of 4,000 units, beside four matches", ["Labs", "A Lab's pace", "Ticks on time"]);
for (const count of [1, BUSY_LABS]) await busyLabs(server, count);
await load.finish();

printTable("A legion, alone on the server", ["For", "ms"]);
await legion(server.url);
await server.stop();
