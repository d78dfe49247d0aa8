import { ATTACKING } from "@nexusfall/shared/content/units";
import { expect, vi } from "vitest";
import { COARSE, inMatch, test, until } from "./testing/harness.ts";
import { worldSeconds } from "./testing/heroes.ts";
import { letBlueWin, quickEndTest } from "./testing/rigged-servers.ts";

test("a spectator steers the camera by keys, mouse and minimap, then takes a seat", async ({ visit }) => {
  // As in WebKit, the wake lock is refused until there has been a gesture.
  const prepare = (page) =>
    page.addInitScript(() => {
      window.wakeLocks = [];
      let hasGesture = false;
      addEventListener("keydown", () => (hasGesture = true), { capture: true });
      navigator.wakeLock.request = async () => {
        if (!hasGesture) throw new DOMException("No gesture", "NotAllowedError");
        window.wakeLocks.push({ released: false, release() {} });
        return window.wakeLocks.at(-1);
      };
    });
  const page = await visit("/#/create?mode=versus&size=skirmish&spectate", { prepare });
  const roomId = await inMatch(page);
  expect(page.url()).toContain(`/#/watch/${roomId}`);
  await page.getByLabel("1 watching").waitFor();
  const camera = () =>
    page.evaluate(() => ({ ...window.nexusfall.camera.view, ...window.nexusfall.camera.mode }));

  await page.keyboard.press("Digit3");
  await page.getByText("There is no boss on the field.").waitFor();
  await page.getByRole("button", { name: "Boss", pressed: false, disabled: true }).waitFor();
  await page.keyboard.press("Digit2");
  await page.getByRole("button", { name: "Hero" }).click();
  expect(await camera()).toMatchObject({ kind: "hero", id: 1 });
  expect(await page.evaluate(() => window.wakeLocks.length)).toBe(1);

  // Where a German keyboard has them.
  for (const [code, key, isFarEnough] of [
    ["BracketRight", "+", () => window.nexusfall.camera.view.width < 25],
    ["Slash", "-", () => window.nexusfall.camera.view.width > 30],
  ]) {
    const send = (type) =>
      page.evaluate(
        ([type, code, key]) => dispatchEvent(new KeyboardEvent(type, { code, key })),
        [type, code, key],
      );
    await send("keydown");
    await until(page, isFarEnough);
    await send("keyup");
  }

  const map = await page.locator(".minimap").boundingBox();
  await page.mouse.click(map.x + 0.75 * map.width, map.y + 0.5 * map.height);
  const arenaWidth = await page.evaluate(() => window.nexusfall.scene.terrain.width);
  const looking = await camera();
  expect(looking.kind).toBe("free");
  expect(looking.x / arenaWidth).toBeCloseTo(0.75, 1);

  await page.mouse.move(200, 180);
  await page.mouse.down();
  await page.mouse.move(360, 180);
  await page.mouse.up();
  const dragged = await camera();
  expect(dragged.x).toBeCloseTo(looking.x - looking.width / 4, 0);
  await page.mouse.wheel(0, -400);
  await expect.poll(async () => (await camera()).width).toBeLessThan(dragged.width * 0.7);
  await page.keyboard.down("KeyS");
  await expect.poll(async () => (await camera()).y).toBeGreaterThan(dragged.y + 3);
  await page.keyboard.up("KeyS");

  await page.getByRole("button", { name: "Take a seat" }).click();
  await until(page, () => window.nexusfall.scene.self && window.nexusfall.camera.mode.kind === "hero");
  expect(page.url()).toContain(`/#/play/${roomId}`);
});

quickEndTest(
  "a late spectator's director keeps to the fight, and it agrees with a player on everything",
  async ({ visit, server }) => {
    const player = await visit("/#/create?mode=raid&size=skirmish", COARSE);
    const roomId = await inMatch(player);
    await until(player, () => window.nexusfall.scene.boss);
    const spectator = await visit(`/#/watch/${roomId}?clean`, COARSE);
    await inMatch(spectator);
    expect(await spectator.locator("#app").innerText(), "the clean view has no interface").toBe("");

    const frames = await spectator.evaluateHandle((attacking) => {
      const frames = [];
      const sample = () => {
        const { scene, camera } = window.nexusfall;
        const { x, y, width, height } = camera.view;
        const sees = (atX, atY) => Math.abs(atX - x) < width / 2 && Math.abs(atY - y) < height / 2;
        const { units, boss } = scene;
        const fighting = units.state.some(
          (state, id) => units.alive[id] && state === attacking && sees(units.x[id], units.y[id]),
        );
        frames.push(fighting || (boss !== null && sees(boss.x, boss.y)));
        requestAnimationFrame(sample);
      };
      sample();
      return frames;
    }, ATTACKING);
    await worldSeconds(spectator, 5);
    const shareInView = () => frames.evaluate((frames) => frames.filter(Boolean).length / frames.length);
    await expect.poll(shareInView).toBeGreaterThan(0.8);

    // The world stands still once it is won, so the two pages can be compared exactly.
    letBlueWin(server);
    const [played, watched] = [player, spectator].map(
      (page) => () =>
        page.evaluate(() => {
          const { scene, link } = window.nexusfall;
          const { alive, team, kind, health, x, y } = scene.units;
          const ids = [...alive.keys()].filter((id) => alive[id] && id < scene.units.slots);
          return {
            units: ids.map((id) => [id, team[id], kind[id], health[id], x[id].toFixed(2), y[id].toFixed(2)]),
            scores: link.state.heroes.map(({ kills, deaths, bossDamage }) => [kills, deaths, bossDamage]),
            boss: [scene.boss.x.toFixed(2), scene.boss.y.toFixed(2), scene.boss.health],
            strength: [...link.state.blueStrength, ...link.state.redStrength],
          };
        }),
    );
    await player.getByRole("heading", { name: "Victory" }).waitFor();
    await vi.waitFor(async () => expect(await watched()).toEqual(await played()), { timeout: 30_000 });
    expect((await watched()).units.length).toBeGreaterThan(50);
  },
);
