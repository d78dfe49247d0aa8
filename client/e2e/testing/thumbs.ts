import type { Page } from "playwright-core";

/** Gives a way to put several fingers on the screen at once, which Playwright's own `tap` cannot. */
export async function thumbsOn(page: Page) {
  const screen = await page.context().newCDPSession(page);
  return (type, ...points) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
}
