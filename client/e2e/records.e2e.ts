import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { GameServer } from "./testing/game-server.ts";
import { COARSE, inMatch, test } from "./testing/harness.ts";
import { worldSeconds } from "./testing/heroes.ts";
import { letBlueWin, quickEndTest } from "./testing/rigged-servers.ts";

const STILL = { ...COARSE, reducedMotion: "reduce" } as const;

async function openRecent(page) {
  await page.getByRole("button", { name: "Records" }).click();
  await page.getByRole("button", { name: "Recent" }).click();
  return page.getByRole("dialog").getByRole("listitem");
}

quickEndTest(
  "a win is graded, shared with its replay, seen in another tab, and carried to a browser that is full",
  async ({ visit, server }) => {
    const page = await visit("/#/create?size=skirmish&boss=wyrm&class=mage", {
      ...COARSE,
      permissions: ["clipboard-read"],
    });
    const otherTab = await page.context().newPage();
    await otherTab.emulateMedia(STILL);
    await otherTab.goto("/");
    const recent = await openRecent(otherTab);
    await page.bringToFront();
    await inMatch(page);
    await worldSeconds(page, 1);
    letBlueWin(server);
    await page.getByText("New best").waitFor();
    await page.getByRole("button", { name: "Share the result" }).click();
    const recording = await page.evaluate(() => window.nexusfall.link.state.recording);
    expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
      expect.stringMatching(/^Nexusfall: Victory · Raid · 0:\d\d$/),
      "Mage · Wyrm · Normal · Grade B",
      `${server.url}/#/replay/${recording}`,
    ]);
    await page.reload();
    await page.getByText("New best").waitFor();
    await page.close();
    await expect.poll(() => recent.allTextContents()).toEqual([expect.stringContaining("Victory")]);

    const [download] = await Promise.all([
      otherTab.waitForEvent("download"),
      otherTab.getByRole("button", { name: "Save to a file" }).click(),
    ]);
    const saved = readFileSync(await download.path());
    const elsewhere = await visit("/", STILL);
    await elsewhere.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`filler ${size}`, "x".repeat(size));
        } catch {}
      }
    });
    const carried = await openRecent(elsewhere);
    const load = (buffer) =>
      elsewhere
        .locator("input[type=file]")
        .setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
    await load(saved);
    await elsewhere.getByText("1 new match loaded. This browser cannot store your records.").waitFor();
    await load(saved.subarray(0, -20));
    await elsewhere.getByText("That file is damaged").waitFor();
    await carried.getByRole("button", { name: "Watch the replay" }).click();
    await elsewhere.getByRole("slider", { name: "Timeline" }).waitFor();
  },
);

test("a daily siege that a drain cuts short ends with its result, and its record is kept", async ({
  visit,
}) => {
  const server = await GameServer.start({ DRAIN_SECONDS: "7" });
  try {
    const page = await visit(`${server.url}/#/create?daily`, { ...STILL, deviceScaleFactor: 0.25 });
    await inMatch(page);
    await worldSeconds(page, 1);
    const stopped = once(server.process, "exit");
    server.process.kill("SIGTERM");
    const [clock] = /\d:\d\d/.exec(await page.getByRole("heading", { name: "Held for" }).textContent());
    await stopped;
    await page.getByRole("button", { name: "Front page" }).click();
    await page.getByRole("button", { name: "Records" }).click();
    expect(await page.getByRole("table", { name: "Daily siege" }).getByRole("cell").textContent()).toBe(
      `D${clock}`,
    );
  } finally {
    await server.kill();
  }
});
