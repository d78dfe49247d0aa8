import { UPGRADES } from "@nexusfall/shared/content/heroes/upgrades";
import { describe, expect } from "vitest";
import { english } from "../ui/text/languages/english.ts";
import { seatGuests } from "./testing/guests.ts";
import { inMatch, PHONE, until } from "./testing/harness.ts";
import { Inspector, SCREENSHOTS } from "./testing/inspector.ts";
import { letBlueWin, quickEndTest as test } from "./testing/rigged-servers.ts";

const SIZES = [
  ["568 x 320", { ...PHONE, viewport: { width: 568, height: 320 } }],
  ["1280 x 720", { viewport: { width: 1280, height: 720 } }],
] as const;

const LISTING = {
  roomId: "a",
  mode: "siege",
  size: "skirmish",
  arena: "riverlands",
  phase: "waiting",
  players: ["Aria", ""],
  heroIds: [0, 1],
  freeSeats: 6,
  spectators: 12,
};

async function prepare(page) {
  await page.route("**/api/matches", (route) => route.fulfill({ json: [LISTING] }));
  // Software takes long to draw the battle, which has no bearing on the words over it.
  await page.addInitScript(() => {
    window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 60);
    for (const draw of ["drawElements", "drawArrays", "drawElementsInstanced", "drawArraysInstanced"])
      WebGL2RenderingContext.prototype[draw] = () => {};
  });
}

/** Changes the page's copy of its hero and of the state. A waiting room's server sends nothing that would undo it. */
async function stage(page, hero, state = {}) {
  await page.evaluate(
    ([hero, state]) => {
      const { link } = window.nexusfall;
      Object.assign(link.state.heroes[link.heroId], hero);
      Object.assign(link.state, state);
    },
    [hero, state],
  );
}

describe.each(SIZES)("at %s, in every language, nothing is cut off or overlaps", (_, device) => {
  const screensTest = (name, walk) =>
    test(name, async ({ visit, server }) => {
      const page = await visit("/", {
        ...device,
        reducedMotion: "reduce",
        deviceScaleFactor: SCREENSHOTS ? 1 : 0.25,
        prepare,
      });
      const inspector = new Inspector(page);
      const press = (name) => {
        const button = page.getByRole("button", { name, exact: true }).last();
        return device.hasTouch ? button.tap() : button.press("Enter");
      };
      const open = async (name) => {
        await press(name);
        await inspector.menu(name);
      };
      const whenShown = async (selector, check = "layout") => {
        await page.locator(selector).first().waitFor();
        await inspector[check](selector.replace(/\W+/g, " ").trim());
      };
      await walk({ page, server, inspector, press, open, whenShown });
      expect(inspector.faults).toEqual([]);
    });

  screensTest("before a match, and in the Lab", async ({ page, press, open, whenShown }) => {
    await whenShown(".match-list li", "menu");
    for (const names of [["Create a match"], ["Settings", "Controls"], ["English"]]) {
      for (const name of names) await open(name);
      await press("Close");
    }
    await press("Records");
    await page.locator("input[type=file]").setInputFiles("client/ui/records/fixtures/version-1.json");
    await whenShown(".bests a", "menu");
    await open("Recent");
    await page.goto("/#/nowhere");
    await whenShown(".status-screen", "menu");

    await page.goto("/#/lab");
    await whenShown(".lab", "menu");
    await page.locator(".lab-setup select").first().selectOption("boss-dragon-war");
    await whenShown(".lab-boss");
  });

  screensTest("in a match", async ({ page, server, inspector, open, press, whenShown }) => {
    await page.goto("/#/create?mode=versus&size=skirmish&arena=riverlands&team=red&private&wait");
    const [guest] = await seatGuests(server, await inMatch(page), 7);
    guest.send("say", { text: "Take the top lane, and I will hold the middle" });
    await whenShown(".waiting-room .talk-line", "menu");
    await open("Chat");
    await press("Close");
    await open("Menu");
    await press("Back to battle");

    await stage(
      page,
      { level: 12, build: [0, 1, 2, 3, 4, 5], kills: 1234, bossDamage: 12_345 },
      { phase: "playing", running: true, might: [135, 135], armies: [1000, 1000] },
    );
    await whenShown(".battle-bar");
    for (const [name, panel] of [
      ["Phrases", ".wheel"],
      ["Scoreboard", ".standings"],
    ]) {
      const toggle = () => page.locator(".toolbar").getByLabel(name)[device.hasTouch ? "tap" : "click"]();
      await toggle();
      await whenShown(panel);
      await toggle();
    }
    // Only a phone's cards are narrow enough for every upgrade to need a look.
    for (let first = 0; first < (device.hasTouch ? UPGRADES.length : 1); first += 3) {
      const offer = [first, first + 1, first + 2].map((id) => id % UPGRADES.length);
      await stage(page, { offer });
      await page.locator(".offer").getByText(english.upgrades[UPGRADES[first].name][1]).waitFor();
      await inspector.layout(`offer ${first}`, first > 0 ? ".offer" : undefined);
    }
    await stage(page, { health: 0, respawnIn: 12 });
    await whenShown(".fallen");
  });

  screensTest(
    "after a match, and watching one",
    async ({ page, server, inspector, open, press, whenShown }) => {
      for (const [mode, setup] of [
        ["siege", "daily"],
        ["raid", "size=skirmish&boss=colossus"],
      ]) {
        await page.goto(`/#/create?${setup}`);
        await until(
          page,
          (mode) => window.nexusfall?.link.state.time > 1 && window.nexusfall.link.state.mode === mode,
          mode,
        );
        await inspector.layout(`${mode} bar`, ".battle-bar");
        letBlueWin(server);
        await page.locator(".results :focus").waitFor();
        await inspector.menu(`${mode} results`);
      }
      await press("Replay");
      await whenShown(".viewer .ending");
      await open("Share");
      await press("Close");
      if (!device.hasTouch) await open("Controls");
      await page.goto("/#/replay");
      await whenShown(".replay-list li", "menu");
      await page.goto("/#/create?size=skirmish&boss=colossus&spectate");
      await whenShown(".minimap");
    },
  );
});
