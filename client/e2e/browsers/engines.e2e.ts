import { Client } from "colyseus.js";
import { expect, onTestFinished, test } from "vitest";
import { startLagProxy } from "../../../integration/lag-proxy.ts";
import { GameServer } from "../testing/game-server.ts";
import { startChromium } from "./chromium.ts";
import type { Driver } from "./driver.ts";
import { startFirefox } from "./firefox.ts";
import { gameThatNotesErrors, pageErrors } from "./page-errors.ts";
import { NotInstalled } from "./programs.ts";
import { startWebKit } from "./webkit.ts";

const ENGINES = { Chromium: startChromium, Firefox: startFirefox, WebKit: startWebKit };

const skipIfMissing = (skip) => (error) => {
  if (error instanceof NotInstalled && !process.env.CI) skip(error.message);
  throw error;
};

function inPage<Result>(tab: Driver, read: () => Result) {
  return expect.poll(() => tab.evaluate(read), { message: String(read) });
}

/** Clicks the button with this label. While its panel slides in, WebKit can press on it and let go beside it. */
async function press(tab: Driver, label: string) {
  const xpath = `//button[normalize-space()="${label}" or @aria-label="${label}"]`;
  const stateOf = (xpath) => {
    const button = document.evaluate(
      xpath,
      document,
      null,
      XPathResult.FIRST_ORDERED_NODE_TYPE,
    ).singleNodeValue;
    // One that has finished is still listed until the frame that puts the panel in its place.
    const moves = ({ effect }) => effect.target !== button && effect.target.contains(button);
    if (!button || document.getAnimations().some(moves)) return "not at rest";
    const { x, y, width, height } = button.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return button.contains(top) ? "ready" : `under ${top?.outerHTML.slice(0, 80)}`;
  };
  await expect.poll(() => tab.evaluate(stateOf, xpath), { message: xpath }).toBe("ready");
  await tab.click(xpath);
}

/** Runs in the page. Null until a match is drawn. */
function place() {
  if (!window.nexusfall?.scene) return null;
  const { status, roomId, heroId, state } = window.nexusfall.link;
  return { status, roomId, heroId, players: state.players.size };
}

const pageText = () => document.body.textContent;
const labClock = () => Number(document.querySelector("[role=timer]")?.textContent);

test.for(Object.keys(ENGINES))(
  "%s plays, comes back to its hero after a reload and an outage, watches, rewinds, and runs the Lab",
  async (engine, { skip }) => {
    const tab = await ENGINES[engine]().catch(skipIfMissing(skip));
    const server = await GameServer.start({}, [gameThatNotesErrors()]);
    onTestFinished(() => server.kill());
    const proxy = await startLagProxy(Number(new URL(server.url).port), { roundTripMs: 40, jitterMs: 0 });
    onTestFinished(() => proxy.close());
    const site = `http://127.0.0.1:${proxy.port}/`;
    onTestFinished(async ({ task }) => {
      if (task.result.state !== "fail") return;
      console.error(
        await tab.evaluate(() => `${location}\n${document.body.textContent}`),
        await pageErrors(tab),
      );
    });

    await tab.open(site);
    // The buttons may move to make room for the list of matches.
    await inPage(tab, pageText).toContain("The field is quiet");
    // A friend's small match begins just as Play now asks for one, so the hero is still safe at its nexus.
    const opening = proxy.sees(/^POST \/matchmake/).then(async () => {
      const resume = proxy.fail("stall");
      return new Client(server.url).create("match", { mode: "versus", size: "skirmish" }).finally(resume);
    });
    await press(tab, "Play now");
    const friend = await opening;
    friend.reconnection.enabled = false;
    const { roomId } = friend;
    await inPage(tab, place).toMatchObject({ status: "connected", roomId, players: 2 });
    const seat = await tab.evaluate(place);

    const hero = friend.state.heroes[seat.heroId];
    const { y } = hero;
    await tab.keyDown("s");
    await expect.poll(() => hero.y, { message: "the hero, as the friend sees it" }).toBeGreaterThan(y + 2);
    await tab.keyUp("s");

    await tab.reload();
    await inPage(tab, place).toEqual(seat);

    const mend = proxy.fail("blackhole");
    await inPage(tab, pageText).toContain("Reconnecting");
    mend();
    await inPage(tab, pageText).not.toContain("Reconnecting");
    await inPage(tab, place).toEqual(seat);

    await press(tab, "Menu");
    await press(tab, "Leave");
    await inPage(tab, pageText).toContain("In battle");
    // The outage left the browser's idle connections dead for ever, and a download of code on one would never end.
    proxy.fail("reset")();
    await press(tab, "Watch");
    await inPage(tab, place).toEqual({ status: "connected", roomId, heroId: null, players: 1 });
    const watchedFrom = await tab.evaluate(() => window.nexusfall.scene.time);
    await inPage(tab, () => window.nexusfall.scene.time).toBeGreaterThan(watchedFrom + 0.5);
    // By its key, since in so small a window the bar's buttons fold away after a few seconds.
    await inPage(tab, () => document.querySelector("[aria-label=Timeline]") !== null).toBe(true);
    await tab.keyDown("r");
    await tab.keyUp("r");
    await inPage(tab, () => window.nexusfall.scene.time).toBeLessThan(watchedFrom);

    await tab.open(`${site}#/lab`);
    await inPage(tab, labClock).toBeGreaterThan(0);
    await press(tab, "Pause");
    await press(tab, "Restart");
    await inPage(tab, labClock).toBe(0);
    await press(tab, "One tick");
    await inPage(tab, labClock).toBe(0.03);
    expect(await pageErrors(tab)).toBe("");

    // Shows that an error would have been heard in this engine.
    await tab.evaluate(() => reportError(new Error("on purpose")));
    await expect.poll(() => pageErrors(tab)).not.toBe("");
  },
);

test("Firefox plays with all cookies blocked", async ({ skip }) => {
  const tab = await startFirefox({ "network.cookie.cookieBehavior": 2 }).catch(skipIfMissing(skip));
  const server = await GameServer.start();
  onTestFinished(() => server.kill());
  await tab.open(`${server.url}/#/create?size=skirmish`);
  await inPage(tab, place).toMatchObject({ status: "connected", players: 1 });
});
