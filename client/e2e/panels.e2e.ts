import { expect } from "vitest";
import { seatGuests } from "./testing/guests.ts";
import { COARSE, inMatch, PHONE, test, until } from "./testing/harness.ts";
import { ownHero, QUIET_MATCH, worldSeconds } from "./testing/heroes.ts";
import { layoutFaults } from "./testing/layout.ts";
import { letBlueWin, quickEndTest } from "./testing/rigged-servers.ts";

const UPRIGHT = { width: 360, height: 640 };
const SIDEWAYS = { width: 568, height: 320 };

test("a full private waiting room says so, fits a small phone, and lets two players swap", async ({
  visit,
  server,
}) => {
  const leader = await visit(`${QUIET_MATCH}&wait&private&team=blue`, {
    ...PHONE,
    ...COARSE,
    prepare: (page) =>
      page.route("**/api/server", (route) =>
        route.fulfill({ json: { networkUrl: "http://192.0.2.7:2567" } }),
      ),
  });
  const roomId = await inMatch(leader);
  await leader.getByText("Private: by link only").waitFor();
  await leader.getByRole("img", { name: "QR code" }).locator("path[d^=M]").waitFor();
  expect(await leader.getByLabel("Invitation link").inputValue()).toBe(
    `http://192.0.2.7:2567/#/play/${roomId}`,
  );
  expect(await leader.getByRole("button", { name: "Scoreboard" }).count()).toBe(0);

  const guests = await seatGuests(server, roomId, 7);
  const ninth = await visit(`/#/play/${roomId}`, COARSE);
  await ninth.getByText("The match is full, so you are watching.").waitFor();
  await ninth.getByText("This link works only on this computer.").waitFor();
  await ninth.close();
  for (const size of [UPRIGHT, SIDEWAYS]) {
    await leader.setViewportSize(size);
    expect(await layoutFaults(leader)).toEqual([]);
  }

  await leader.getByRole("button", { name: "Offer to swap" }).dblclick({ delay: 100 });
  await leader.getByRole("button", { name: "Withdraw offer" }).click();
  await leader.getByRole("button", { name: "Offer to swap" }).waitFor();
  const red = guests.find(
    ({ state, sessionId }) => state.heroes[state.players.get(sessionId).heroId].team === 1,
  );
  red.send("swap", { offer: true });
  await leader.getByRole("img", { name: "Offers to swap" }).waitFor();
  await leader.getByRole("button", { name: "Accept swap" }).click();
  await leader.getByRole("button", { name: "You are Red" }).waitFor();
});

test("the goal and hints wait behind the menu, a double click changes sides once, and refused keys answer", async ({
  visit,
}) => {
  const page = await visit(`${QUIET_MATCH}&wait&team=blue`, COARSE);
  await inMatch(page);
  await page.getByRole("button", { name: "Menu" }).click();
  await page.evaluate(() => window.nexusfall.link.send("start"));
  await page.locator(".battle-bar").waitFor();
  await page.getByRole("button", { name: "Join Red" }).dblclick({ delay: 150 });
  await worldSeconds(page, 7.5);
  expect((await ownHero(page)).team).toBe(1);
  expect(await page.locator(":focus").textContent()).toBe("You are Red");

  await page.keyboard.press("Escape");
  await page.getByText("Shatter their nexus").waitFor();
  expect(await page.locator(".hint").textContent()).toContain("Move");

  await page.keyboard.press("KeyQ");
  await page.getByText(/Energy is at \d+%/).waitFor();
  await page.keyboard.press("KeyE");
  await page.getByRole("log").getByText("planted a banner").waitFor();
  await page.keyboard.press("KeyE");
  await page.getByText(/Banner is ready in \d+ s/).waitFor();
});

quickEndTest(
  "on a small phone nothing is hidden or tiny, and a busy thumb does not skip the results",
  async ({ visit, server }) => {
    const page = await visit(QUIET_MATCH, { ...PHONE, ...COARSE, viewport: UPRIGHT });
    await page.getByText("Turn your phone").waitFor();
    await page.getByRole("button", { name: "Menu" }).tap();
    await page.getByRole("dialog").waitFor();
    expect(await layoutFaults(page)).toEqual([]);
    await page.setViewportSize(SIDEWAYS);
    expect(await layoutFaults(page)).toEqual([]);
    await page.getByRole("button", { name: "Back to battle" }).tap();

    await page.getByRole("button", { name: "Scoreboard" }).tap();
    const board = await page.locator(".standings").boundingBox();
    expect(board.x + board.width, "it is clear of the hero and the abilities").toBeLessThan(
      SIDEWAYS.width / 2 - 20,
    );
    expect(await layoutFaults(page)).toEqual([]);

    const round = await page.evaluate(() => window.nexusfall.link.state.round);
    letBlueWin(server);
    const rematch = page.getByRole("button", { name: "Rematch" });
    for (let presses = 0; presses < 5; presses += await rematch.count()) {
      await page.keyboard.press("Space");
      await page.touchscreen.tap(SIDEWAYS.width - 70, SIDEWAYS.height - 40);
    }
    const thumb = await page.context().newCDPSession(page);
    const { x, y } = await page.getByRole("button", { name: "Leave" }).boundingBox();
    await thumb.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: x + 9, y: y + 9 }],
    });
    await page.getByRole("button", { name: "Rematch", disabled: false }).waitFor();
    await thumb.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    expect(await layoutFaults(page)).toEqual([]);
    expect(await page.evaluate(() => window.nexusfall.link.state.round)).toBe(round);

    await rematch.tap();
    await page.locator(".battle-bar").waitFor();
    expect(await page.locator(".standings").count()).toBe(0);
    await until(page, (last) => window.nexusfall.link.state.round > last, round);
  },
);
