import { type KeyInput, launch } from "puppeteer-core";
import { onTestFinished } from "vitest";
import { type Driver, WINDOW } from "./driver.ts";
import { findProgram } from "./programs.ts";
import { openScreen } from "./screen.ts";

const TOOLBAR_HEIGHT = 86;

/** Beyond those of Puppeteer's own profile, which has no first-run pages, updates or health reports. */
const PREFERENCES = {
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.topsites.contile.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
  // Whatever is left fails without a look-up. The tests' addresses are all numbers.
  "network.dns.disabled": true,
};

/** Playwright drives only its own build of Firefox. Puppeteer drives the one that people have. */
export async function startFirefox(preferences = {}): Promise<Driver> {
  const executablePath = findProgram(["firefox", "firefox-esr"], "firefox-esr");
  const env = await openScreen();
  const browser = await launch({
    browser: "firefox",
    executablePath,
    headless: false,
    args: [`--width=${WINDOW.width}`, `--height=${WINDOW.height + TOOLBAR_HEIGHT}`],
    defaultViewport: null,
    // A release build ignores the settings server's preference without this.
    env: { ...env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    extraPrefsFirefox: { ...PREFERENCES, ...preferences },
  });
  onTestFinished(() => browser.close());
  const [page] = await browser.pages();
  return {
    open: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    evaluate: (read, argument) => page.evaluate(read, argument),
    click: (xpath) => page.click(`xpath/${xpath}`),
    keyDown: (letter) => page.keyboard.down(letter as KeyInput),
    keyUp: (letter) => page.keyboard.up(letter as KeyInput),
  };
}
