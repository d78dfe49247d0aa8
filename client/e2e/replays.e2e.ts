import { readFileSync } from "node:fs";
import { Client } from "colyseus.js";
import { expect } from "vitest";
import { GameServer } from "./testing/game-server.ts";
import { COARSE, inMatch, PHONE, test, until } from "./testing/harness.ts";
import { QUIET_MATCH } from "./testing/heroes.ts";
import { layoutFaults } from "./testing/layout.ts";
import { letBlueWin, quickEndTest } from "./testing/rigged-servers.ts";

const SAMPLE = "integration/fixtures/format-1.nexusfall";

const shownTick = (page) => page.evaluate(() => 30 * window.nexusfallReplay.scene.time);

quickEndTest(
  "the results lead to the replay, which is shared as a link, a file and a clip",
  async ({ visit, server }) => {
    const page = await visit(QUIET_MATCH, { ...COARSE, name: "Aria", permissions: ["clipboard-read"] });
    await until(page, () => window.nexusfall?.link.state.time > 3);
    letBlueWin(server);
    await page.getByRole("button", { name: "Replay" }).click();
    await page.getByRole("heading", { name: "Blue wins" }).waitFor();

    for (const key of ["Comma", "Home", "Period", "Period"]) await page.keyboard.press(key);
    await expect.poll(() => shownTick(page)).toBeCloseTo(3);
    await page.getByRole("button", { name: "Share" }).click();
    await page.getByRole("button", { name: "Copy" }).click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/#\/replay\/\w{25}\?t=0\.1$/);

    async function saved(button) {
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name: button }).click(),
      ]);
      return {
        name: download.suggestedFilename(),
        start: readFileSync(await download.path(), "latin1").slice(0, 12),
      };
    }
    expect(await saved("Download the recording")).toMatchObject({
      name: /\.nexusfall$/,
      start: "\x89NEXUSFALL\r\n",
    });
    await page.getByRole("button", { name: /^Film/ }).click();
    expect((await saved("Save the clip")).start).toMatch(/^(.E\xdf\xa3|....ftyp)/s);
  },
);

test("a clip of a replay that is playing backwards goes backwards", async ({ visit }) => {
  const page = await visit("/#/replay", COARSE);
  await page.locator("input[type=file]").setInputFiles(SAMPLE);
  await page.getByRole("slider", { name: "Timeline" }).waitFor();
  for (const key of ["End", "KeyU", "KeyU", "KeyR"]) await page.keyboard.press(key);
  await until(page, () => window.nexusfallReplay.scene.pace < 0);
  await page.getByRole("button", { name: "Controls" }).press("Enter");
  // One dialog gives way to the next within a frame, as on a slow device.
  await page.getByRole("button", { name: "Close" }).evaluate(async (close) => {
    close.click();
    await Promise.resolve();
    dispatchEvent(new KeyboardEvent("keydown", { code: "KeyC" }));
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });
  expect(await page.getByRole("dialog", { name: "Share" }).count()).toBe(1);
  await until(page, () => window.nexusfallReplay.scene.pace === 0);
  await page.getByRole("button", { name: /^Film/ }).click();
  expect(await until(page, () => window.nexusfallReplay.scene.pace)).toBeLessThan(0);
});

test("a small phone plays a file of its own, and is told what is wrong with another", async ({ visit }) => {
  const uploads = [];
  const page = await visit("/#/replay", {
    ...PHONE,
    ...COARSE,
    viewport: { width: 320, height: 568 },
    prepare: (page) =>
      page.on("request", (request) => request.method() === "GET" || uploads.push(request.url())),
  });
  const open = (buffer) =>
    page.locator("input[type=file]").setInputFiles({ name: "a.nexusfall", mimeType: "", buffer });
  await open(Buffer.from("Not a recording"));
  await page.getByText("This file is not a Nexusfall recording.").waitFor();
  await page.getByRole("button", { name: "Replays" }).tap();
  await open(readFileSync(SAMPLE).subarray(0, 70_000));
  await page.getByText("It plays as far as it goes.").waitFor();
  expect(await layoutFaults(page)).toEqual([]);

  const timeline = page.getByRole("slider", { name: "Timeline" });
  const { width, height } = await timeline.boundingBox();
  await timeline.tap({ position: { x: 0.8 * width, y: 0.8 * height } });
  await until(page, () => window.nexusfallReplay.scene.boss?.kind.name === "wyrm");
  await page.getByRole("button", { name: "Play backwards" }).tap();
  await until(page, () => window.nexusfallReplay.scene.pace < 0);
  expect(uploads).toEqual([]);

  await page.goto("/#/replay/cutshort");
  await page.getByText("There is no such recording.").waitFor();
});

test("a spectator goes back and returns, and one too many follows a few seconds behind", async ({
  visit,
  onTestFinished,
}) => {
  const server = await GameServer.start({ MAX_SPECTATORS: "1" });
  onTestFinished(() => server.kill());
  const room = await new Client(server.url).create("match", { size: "skirmish", mode: "versus" });
  room.reconnection.enabled = false;
  const address = `${server.url}/#/watch/${room.roomId}`;
  const spectator = await visit(address, COARSE);
  await inMatch(spectator);
  const follower = await visit(address, COARSE);
  await follower.getByText("This match has a large audience").first().waitFor();
  const firstSeen = await until(follower, () => window.nexusfallReplay?.scene.time);
  await until(follower, (time) => window.nexusfallReplay.scene.time > time + 4.5, firstSeen);
  expect(room.state.time - (await shownTick(follower)) / 30).toBeGreaterThan(2);
  await follower.close();

  const lag = () => spectator.evaluate(() => window.nexusfall.link.state.time - window.nexusfall.scene.time);
  await spectator.getByRole("slider", { name: "Timeline" }).waitFor();
  await spectator.keyboard.press("Home");
  await expect.poll(lag).toBeGreaterThan(6);
  await spectator.keyboard.press("End");
  await expect.poll(lag).toBeLessThan(1);
});
