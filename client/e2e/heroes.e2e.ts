import { classId } from "@nexusfall/shared/content/heroes/classes";
import { MAGE } from "@nexusfall/shared/content/heroes/mage";
import { expect } from "vitest";
import { COARSE, inMatch, PHONE, until } from "./testing/harness.ts";
import { ownHero, QUIET_MATCH } from "./testing/heroes.ts";
import { layoutFaults } from "./testing/layout.ts";
import { giveHeadStart, headStartTest as test } from "./testing/rigged-servers.ts";
import { thumbsOn } from "./testing/thumbs.ts";

/** Waits for the page's hero to have left something of this kind on the field, and gives where, from the hero. */
function deployed(page, wanted) {
  return until(
    page,
    (wanted) => {
      const { deployables, self } = window.nexusfall.scene;
      const own = deployables.filter(({ kind, hero }) => kind === wanted && hero === self.id);
      const middle = own[Math.floor(own.length / 2)];
      return middle && { x: middle.x - self.x, y: middle.y - self.y };
    },
    wanted,
  );
}

async function takesUpgrade(page, server, choice, press) {
  const { build } = await ownHero(page);
  giveHeadStart(server);
  await page.getByRole("region", { name: "Choose an upgrade" }).waitFor();
  const { offer } = await ownHero(page);
  await press();
  await expect.poll(async () => (await ownHero(page)).build).toEqual([...build, offer[choice]]);
  await page.locator(".offer").waitFor({ state: "detached" });
}

test("a class chosen on the title screen is remembered, aims with the mouse, and picks by key and by pad", async ({
  visit,
  server,
}) => {
  const plugIn = (page) =>
    page.addInitScript(() => {
      const pad = {
        mapping: "standard",
        axes: [],
        buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
      };
      navigator.getGamepads = () => [pad];
    });
  const page = await visit("/", { ...COARSE, reducedMotion: "reduce", prepare: plugIn });
  await page.getByRole("button", { name: "Mage" }).click();
  await page.goto(QUIET_MATCH);
  await page.reload();
  await inMatch(page);
  expect((await ownHero(page)).classId).toBe(classId("mage"));

  await takesUpgrade(page, server, 1, () => page.keyboard.press("2"));
  await takesUpgrade(page, server, 2, () =>
    page.evaluate(() => {
      navigator.getGamepads()[0].buttons[15].pressed = true;
    }),
  );
  await page.keyboard.down("Tab");
  await expect.poll(() => page.locator("tr[data-self] .build li").count()).toBe(2);
  await page.keyboard.up("Tab");

  await page.mouse.move(630, 180);
  await until(page, () => Math.abs(window.nexusfall.scene.self.aim) < 0.05);
  await page.keyboard.press("e");
  const wall = await deployed(page, "pillar");
  // The picks are random, and a longer wall loses a pillar to a rock, which moves its middle.
  expect([wall.x, Math.abs(wall.y) < 3]).toEqual([expect.closeTo(MAGE.abilities.skill.range, 0), true]);

  // The round's opening shows the whole arena too.
  await until(page, () => window.nexusfall.camera.view.width < window.nexusfall.scene.terrain.width);
  await page.keyboard.down("r");
  await until(page, () => window.nexusfall.camera.view.width > window.nexusfall.scene.terrain.width);
});

test("a small phone taps an upgrade, and drags from a button to aim", async ({ visit, server }) => {
  const page = await visit(`${QUIET_MATCH}&class=ranger`, {
    ...PHONE,
    ...COARSE,
    viewport: { width: 568, height: 320 },
  });
  await inMatch(page);
  await takesUpgrade(page, server, 0, async () => {
    expect(await layoutFaults(page)).toEqual([]);
    await page.locator(".offer button").first().tap();
  });
  const touch = await thumbsOn(page);
  const { x, y } = await page.getByRole("button", { name: "Banner" }).boundingBox();
  await touch("touchStart", [x + 25, y + 25]);
  await touch("touchMove", [x + 25, y + 47]);
  await touch("touchEnd");
  const banner = await deployed(page, "banner");
  expect([banner.x, banner.y]).toEqual([expect.closeTo(0, 0), expect.closeTo(7.5, 0)]);
});
