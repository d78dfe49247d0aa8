import type { Page } from "playwright-core";
import { expect } from "vitest";
import { test as base } from "../../e2e/testing/harness.ts";
import { openStudio } from "./open-studio.ts";

const VIEWPORT = { width: 640, height: 360 };

/** Adds `studio`: a page with the renderer and sound but no server. An error or WebGL fault there fails the test. */
export const test = base.extend<{ studioPage: Page; studio: Page }>({
  // One page serves a whole file, so that the atlas is painted once.
  studioPage: [async ({ browser }, use) => use(await openStudio(browser, {})), { scope: "file" }],

  studio: async ({ studioPage: page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => /INVALID_|PixiJS/.test(line.text()) && faults.push(line.text()));
    await page.setViewportSize(VIEWPORT);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await use(page);
    await page.evaluate(() => window.studio.dismiss());
    expect(faults).toEqual([]);
  },
});
