import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { test as base, expect } from "vitest";
import { launchChromium } from "./chromium.ts";
import { GameServer } from "./game-server.ts";

interface VisitOptions extends BrowserContextOptions {
  /** The name that this browser remembers. */
  name?: string;
  /** Runs before the page loads. */
  prepare?: (page: Page) => unknown;
}

/** Opens an address, such as `/#/lab`, in a browser profile of its own. A path is on the test's server. */
type Visit = (address: string, options?: VisitOptions) => Promise<Page>;

interface Fixtures {
  browser: Browser;
  server: GameServer;
  visit: Visit;
}

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

/** Small, because a machine with no GPU draws WebGL in software. */
const VIEWPORT = { width: 640, height: 360 };

/** A quarter of the pixels, for tests that keep several pages drawing at once. */
export const COARSE = { deviceScaleFactor: 0.5 };

export const PHONE = { viewport: { width: 667, height: 375 }, hasTouch: true, isMobile: true };

/** Each test has a server of its own, and fails if a page throws or breaks the content security policy. */
export const test = base.extend<Fixtures>({
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      const browser = await launchChromium();
      await use(browser);
      await browser.close();
    },
    { scope: "file" },
  ],

  // biome-ignore lint/correctness/noEmptyPattern: as above
  server: async ({}, use) => {
    const server = await GameServer.start();
    await use(server);
    await server.kill();
  },

  visit: async ({ browser, server }, use) => {
    const faults: string[] = [];
    await use(async (address, { name, prepare, ...options } = {}) => {
      const context = await browser.newContext({
        baseURL: server.url,
        viewport: VIEWPORT,
        locale: "en",
        ...options,
      });
      context.setDefaultTimeout(PATIENCE_MS);
      const page = await context.newPage();
      context.on("weberror", (error) => faults.push(error.error().stack ?? error.error().message));
      context.on(
        "console",
        (line) => line.text().includes("Content Security Policy") && faults.push(line.text()),
      );
      if (name) await page.addInitScript((chosen) => localStorage.setItem("nexusfall.name", chosen), name);
      await prepare?.(page);
      await page.goto(address);
      return page;
    });
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

/** Waits until `read`, run in the page, gives something truthy, and gives that. */
export async function until<Result, Argument = undefined>(
  page: Page,
  read: (argument: Argument) => Result,
  argument?: Argument,
): Promise<NonNullable<Result>> {
  let result: Result | undefined;
  await expect
    .poll(async () => (result = await page.evaluate(read as never, argument)), { message: String(read) })
    .toBeTruthy();
  return result as NonNullable<Result>;
}

/** Waits until the page has drawn its match, and gives the room's id. */
export function inMatch(page: Page): Promise<string> {
  return until(page, () => window.nexusfall?.scene && window.nexusfall.link.roomId);
}
