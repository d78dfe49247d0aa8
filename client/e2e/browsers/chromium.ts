import { onTestFinished } from "vitest";
import { launchChromium } from "../testing/chromium.ts";
import { type Driver, WINDOW } from "./driver.ts";

/** Playwright turns off Chromium's background networking itself. */
export async function startChromium(): Promise<Driver> {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: WINDOW, locale: "en" });
  return {
    open: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    evaluate: (read, argument) => page.evaluate(read, argument),
    click: (xpath) => page.locator(`xpath=${xpath}`).first().click(),
    keyDown: (letter) => page.keyboard.down(letter),
    keyUp: (letter) => page.keyboard.up(letter),
  };
}
