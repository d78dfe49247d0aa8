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

test("the picture follows a window that moves to a sharper screen", async ({ visit }) => {
  for (const [address, canvas] of [
    ["/", ".title-scene canvas"],
    [QUIET_MATCH, ".playfield canvas"],
  ]) {
    const page = await visit(address, COARSE);
    const height = () =>
      page
        .locator(canvas)
        .first()
        .evaluate(({ height }) => height);
    await expect.poll(height).toBe(180);
    // Chromium's emulation of another screen would also tell of a resize.
    await page.evaluate(() => Object.assign(window, { devicePixelRatio: 1 }));
    await expect.poll(height).toBe(360);
    await page.close();
  }
});

/** Runs in the page. Names the controls and words that a notch covers, but for those that can be scrolled clear. */
function underNotches({ top = 0, bottom = 0, left = 0, right = 0 }) {
  const parts = [
    ...document.querySelectorAll("button, input, a, h2, time, .sheet, .minimap, .meter, .stick"),
  ];
  const canScroll = (part) =>
    part !== null &&
    ((getComputedStyle(part).overflowY === "auto" && part.scrollHeight > part.clientHeight) ||
      canScroll(part.parentElement));
  return parts
    .filter((part) => {
      const box = part.getBoundingClientRect();
      const isLow = box.bottom > innerHeight - bottom && !canScroll(part.parentElement);
      return box.width > 0 && (box.top < top || isLow || box.left < left || box.right > innerWidth - right);
    })
    .map((part) => part.ariaLabel ?? (part.textContent || part.className));
}

test("a phone's notch and home bar cover nothing, and its keyboard types a message", async ({ visit }) => {
  const SIDEWAYS = { width: 844, height: 390, left: 47, right: 47, top: 0, bottom: 21 };
  const UPRIGHT = { width: 390, height: 844, left: 0, right: 0, top: 47, bottom: 34 };
  const page = await visit("/", { ...PHONE, deviceScaleFactor: 0.25, reducedMotion: "reduce" });
  const phone = await page.context().newCDPSession(page);
  const tap = (name) => page.getByRole("button", { name, exact: true }).tap();
  const expectClear = async (selector, poses = [UPRIGHT, SIDEWAYS]) => {
    await page.locator(selector).waitFor();
    for (const { width, height, ...insets } of poses) {
      await page.setViewportSize({ width, height });
      await phone.send("Emulation.setSafeAreaInsetsOverride", { insets });
      expect(await page.evaluate(underNotches, insets), `${selector} at ${width}`).toEqual([]);
    }
  };
  await expectClear(".front");
  await tap("Settings");
  await expectClear("dialog");
  await page.goto(`${QUIET_MATCH}&private&wait`);
  await expectClear(".waiting-room");
  await tap("Start the match");
  await expectClear(".hero-bar", [SIDEWAYS]);
  const [toolbar, bar] = await Promise.all(
    [".toolbar", ".battle-bar"].map((part) => page.locator(part).boundingBox()),
  );
  expect(toolbar.x + toolbar.width).toBeLessThan(bar.x);

  // A keyboard on the screen covers its lower half or shrinks the page, and sends text with no keys.
  await tap("Phrases");
  await tap("Type a message");
  const field = page.locator(".chat-field input:focus");
  const { y, height } = await field.boundingBox();
  expect(y + height).toBeLessThan(SIDEWAYS.height / 2);
  const typeSize = await field.evaluate((input) => Number.parseFloat(getComputedStyle(input).fontSize));
  expect(typeSize, "iOS zooms in on smaller type").toBeGreaterThanOrEqual(16);
  await page.setViewportSize({ width: SIDEWAYS.width, height: SIDEWAYS.height / 2 });
  await page.keyboard.insertText("Wait for me");
  await tap("Send");
  await page.getByRole("log").getByText("Wait for me").waitFor();
  expect(await page.locator("input:focus").count(), "the keyboard is put away").toBe(0);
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
