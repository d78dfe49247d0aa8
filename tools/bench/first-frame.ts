import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../../client/e2e/testing/chromium.ts";

export interface FirstFrame {
  /** From the click until the frame after the match's first, by which time that one is on its way to the screen. */
  waitMs: number;
  /** The longest that the page's script held up the title screen, once it had been drawn. */
  longestTaskMs: number;
}

/** Runs in the page. */
const STOPWATCH = `{
  let clickedAt, titleAt, framesDrawn = 0, longestTaskMs = 0;
  addEventListener("click", ({ timeStamp }) => (clickedAt ??= timeStamp), { capture: true });
  new PerformanceObserver((tasks) => {
    for (const { startTime, duration } of tasks.getEntries())
      if (startTime > titleAt && !(startTime + duration > clickedAt)) longestTaskMs = Math.max(longestTaskMs, duration);
  }).observe({ type: "longtask" });
  window.firstFrame = new Promise((resolve) => {
    const watch = () => {
      if (document.querySelector("main")) titleAt ??= performance.now();
      if (window.nexusfall && ++framesDrawn > 1) resolve({ waitMs: performance.now() - clickedAt, longestTaskMs });
      else requestAnimationFrame(watch);
    };
    requestAnimationFrame(watch);
  });
}`;

/** A new browser, with nothing cached, looks at the title screen for `readingMs` and presses Play now. */
export async function timeFirstFrame(url: string, readingMs: number): Promise<FirstFrame> {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en" });
  await page.addInitScript(STOPWATCH);
  await page.goto(url);
  await page.getByText("Play now").waitFor();
  await sleep(readingMs);
  await page.keyboard.press("Enter");
  const result = await page.evaluate<FirstFrame>("firstFrame");
  // So that the next visitor also opens a new match.
  await page.keyboard.press("Escape");
  await page.getByText("Leave").dispatchEvent("click");
  await page.getByText("Play now").waitFor();
  await browser.close();
  return result;
}
