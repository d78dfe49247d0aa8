import { expect } from "vitest";
import { COARSE, inMatch, PHONE, test, until } from "./testing/harness.ts";
import { ownHero, QUIET_MATCH, recordDeeds, worldSeconds } from "./testing/heroes.ts";
import { layoutFaults } from "./testing/layout.ts";
import { thumbsOn } from "./testing/thumbs.ts";

test("a phone is asked to turn, then plays with two thumbs and pinches to zoom as a spectator", async ({
  visit,
}) => {
  const page = await visit(QUIET_MATCH, { ...PHONE, viewport: { width: 375, height: 667 } });
  await inMatch(page);
  await page.getByText("Turn your phone").waitFor();
  await page.setViewportSize(PHONE.viewport);
  await page.getByText("Turn your phone").waitFor({ state: "hidden" });

  const touch = await thumbsOn(page);
  const deeds = await recordDeeds(page);
  const { x } = await ownHero(page);
  await touch("touchStart", [120, 220], [420, 200]);
  await touch("touchMove", [180, 220], [420, 140]);
  await expect.poll(async () => (await ownHero(page)).x).toBeGreaterThan(x + 1);
  await expect.poll(async () => (await ownHero(page)).aim).toBeCloseTo(-Math.PI / 2, 1);
  await touch("touchEnd");
  await page.getByRole("button", { name: "Banner", exact: true }).tap();
  await page.getByRole("button", { name: "Dash", exact: true }).tap();
  await expect.poll(deeds).toEqual(["dash", "fire", "skill"]);

  await page.goto("/#/watch");
  await page.getByText("You still had a seat here").waitFor();
  await page.goto("/#/create?size=skirmish&spectate");
  await page.getByRole("button", { name: "Arena" }).tap();
  await until(page, () => window.nexusfall.camera.view.width > window.nexusfall.scene.terrain.width);
  await touch("touchStart", [310, 180], [350, 180]);
  await touch("touchMove", [230, 180], [430, 180]);
  await touch("touchEnd");
  await until(page, () => window.nexusfall.camera.view.width < window.nexusfall.scene.terrain.width / 2);
});

test("a small phone creates a legion and joins it, with a minimap of its shape", async ({ visit }) => {
  const page = await visit("/", { ...PHONE, ...COARSE, viewport: { width: 320, height: 640 } });
  await page.getByRole("button", { name: "Create a match" }).tap();
  await page.getByRole("button", { name: "Legion" }).tap();
  expect(await layoutFaults(page)).toEqual([]);
  await page.getByRole("button", { name: "To battle" }).tap();
  await page.setViewportSize(PHONE.viewport);
  await until(page, () => window.nexusfall?.scene.units.slots > 10_000);
  const map = await page.locator(".minimap").boundingBox();
  const { width, height } = await page.evaluate(() => window.nexusfall.scene.terrain);
  expect(map.width / map.height).toBeCloseTo(width / height, 1);
});

test("a gamepad alone goes from the front page into a match, plays it and leaves", async ({ visit }) => {
  const plugIn = (page) =>
    page.addInitScript(() => {
      const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
      const pad = { mapping: "standard", axes: [0.1, -0.1, 0, 0], buttons };
      navigator.getGamepads = () => [null, pad];
      localStorage.setItem("nexusfall.setup", "versus skirmish");
    });
  const page = await visit("/", { reducedMotion: "reduce", prepare: plugIn });
  const BUTTONS = { A: 0, B: 1, X: 2, LB: 4, Start: 9, Down: 13, Left: 14 };
  const press = (name) =>
    page.evaluate(async (index) => {
      for (const pressed of [true, false]) {
        navigator.getGamepads()[1].buttons[index].pressed = pressed;
        await new Promise(requestAnimationFrame);
      }
    }, BUTTONS[name]);
  const tilt = (...axes) =>
    page.evaluate((axes) => Object.assign(navigator.getGamepads()[1], { axes }), axes);

  await page.getByRole("button", { name: "Play now" }).waitFor();
  for (const name of ["Down", "A", "B", "A", "A"]) await press(name);
  await inMatch(page);
  expect(await page.evaluate(() => window.nexusfall.link.state.mode)).toBe("versus");
  await page.locator(".ability").getByText("LB").waitFor();

  const { x } = await ownHero(page);
  await worldSeconds(page, 0.5);
  expect((await ownHero(page)).x, "a resting stick's drift moves nothing").toBeCloseTo(x, 1);
  const deeds = await recordDeeds(page);
  await tilt(1, 0, 0, 1);
  await expect.poll(async () => (await ownHero(page)).x).toBeGreaterThan(x + 1);
  await expect.poll(async () => (await ownHero(page)).aim).toBeCloseTo(Math.PI / 2, 1);
  await tilt(0, 0, 0, 0);
  for (const name of ["LB", "X"]) await press(name);
  await expect.poll(deeds).toEqual(["dash", "fire", "skill"]);

  for (const name of ["Start", "Left", "A"]) await press(name);
  await page.getByRole("button", { name: "Play now" }).waitFor();
});
