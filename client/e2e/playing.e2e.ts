import { setTimeout as pause } from "node:timers/promises";
import { expect } from "vitest";
import { COARSE, inMatch, test, until } from "./testing/harness.ts";
import { ownHero, QUIET_MATCH, recordDeeds, worldSeconds } from "./testing/heroes.ts";

test("two players and a spectator share a raid, and one's key moves that hero on every screen", async ({
  visit,
}) => {
  const first = await visit("/#/create?mode=raid&size=skirmish&wait", COARSE);
  const roomId = await inMatch(first);
  const others = [await visit(`/#/play/${roomId}`, COARSE), await visit(`/#/watch/${roomId}`, COARSE)];
  for (const page of others) await inMatch(page);
  await until(
    first,
    () => window.nexusfall.link.state.players.size === 2 && window.nexusfall.link.state.spectators === 1,
  );
  const { id, x } = await ownHero(first);

  await first.getByRole("button", { name: "Start the match" }).click();
  await first.keyboard.down("KeyD");
  for (const page of [first, ...others]) {
    await until(page, ({ id, x }) => window.nexusfall.scene.heroes[id].x > x + 2, { id, x });
  }
  expect((await ownHero(others[0])).id).not.toBe(id);
});

test("keys and mouse play a versus match, no tap is lost, and losing focus lets go of everything", async ({
  visit,
}) => {
  const page = await visit(QUIET_MATCH);
  await inMatch(page);
  await page.locator(".hint").getByText("Move").waitFor();
  const deeds = await recordDeeds(page);

  // All in one task, and so between two frames. The letters are a Korean keyboard's.
  await page.evaluate(() => {
    for (const type of ["keydown", "keyup"]) {
      dispatchEvent(new KeyboardEvent(type, { code: "KeyE", key: "ㄷ" }));
      dispatchEvent(new KeyboardEvent(type, { code: "Space", key: " " }));
    }
    for (const type of ["mousedown", "mouseup"]) {
      document.querySelector(".playfield").dispatchEvent(new MouseEvent(type, { bubbles: true }));
    }
  });
  await page.getByRole("log").getByText("planted a banner").waitFor();
  await expect.poll(deeds).toEqual(["dash", "fire", "skill"]);

  await page.mouse.move(320, 300);
  await page.mouse.down();
  await expect.poll(async () => (await ownHero(page)).aim).toBeCloseTo(Math.PI / 2, 0);
  const { x } = await ownHero(page);
  await page.keyboard.down("ArrowRight");
  await expect.poll(async () => (await ownHero(page)).x).toBeGreaterThan(x + 0.5);

  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await worldSeconds(page, 1);
  const stopped = await ownHero(page);
  const deedsSince = await recordDeeds(page);
  await worldSeconds(page, 0.5);
  expect((await ownHero(page)).x).toBeCloseTo(stopped.x, 1);
  expect(await deedsSince()).not.toContain("fire");

  await page.keyboard.press("F3");
  await expect
    .poll(() => page.locator(".stats").textContent())
    .toMatch(/Ping.*ms.*[1-9].* kB\/s.*Server tick.*Frame/);
});

test("a reload returns to the same hero with no twin, at the same volume", async ({ visit }) => {
  const page = await visit(`${QUIET_MATCH}&team=red`, { name: "Aria" });
  const roomId = await inMatch(page);
  const seats = () => page.evaluate(() => Object.values(window.nexusfall.link.state.players.toJSON()));
  const before = await seats();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByLabel("Volume").fill("0.25");

  await page.reload();
  expect(await inMatch(page)).toBe(roomId);
  await expect.poll(seats).toEqual(before);
  await page.mouse.move(320, 100);
  await expect.poll(async () => (await ownHero(page)).aim).toBeCloseTo(-Math.PI / 2, 0);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Settings" }).click();
  expect(await page.getByLabel("Volume").inputValue()).toBe("0.25");
});

test("a tab that was hidden or frozen is current at once, with no backlog to play", async ({ visit }) => {
  const page = await visit(QUIET_MATCH);
  await inMatch(page);
  const debugging = await page.context().newCDPSession(page);
  await debugging.send("Debugger.enable");

  // A headless tab is never hidden, so its frames are held back as a hidden tab's are.
  const tab = await page.evaluateHandle(() => {
    const request = window.requestAnimationFrame;
    const tab = { held: [], staleFrames: 0, show: () => {} };
    window.requestAnimationFrame = (callback) => tab.held.push(callback);
    const count = () => {
      const { link, scene } = window.nexusfall;
      if (link.state.time - scene.time > 1.5) tab.staleFrames++;
      request(count);
    };
    tab.show = () => {
      window.requestAnimationFrame = request;
      for (const callback of [...tab.held, count]) request(callback);
    };
    return tab;
  });
  await worldSeconds(page, 3);
  await tab.evaluate((tab) => tab.show());
  await worldSeconds(page, 0.5);

  const frozenAt = await page.evaluate(() => window.nexusfall.link.state.time);
  await debugging.send("Debugger.pause");
  await pause(3000);
  await debugging.send("Debugger.resume");
  await until(page, (time) => window.nexusfall.scene.time > time + 3.5, frozenAt);
  expect(await tab.evaluate((tab) => tab.staleFrames)).toBeLessThanOrEqual(3);
});
