import { expect } from "vitest";
import { seatGuests } from "./testing/guests.ts";
import { COARSE, inMatch, PHONE, test, until } from "./testing/harness.ts";
import { ownHero, QUIET_MATCH, worldSeconds } from "./testing/heroes.ts";
import { thumbsOn } from "./testing/thumbs.ts";

/** Seats a program on blue, which gains `heard`: the payloads that the page has marked and said. */
async function listeningAlly(server, page) {
  const [, ally] = await seatGuests(server, await inMatch(page), 2);
  ally.heard = [];
  for (const type of ["mark", "say"])
    ally.onMessage(type, ({ from, ...payload }) => from !== ally.sessionId && ally.heard.push(payload));
  return ally;
}

test("keys and a gamepad mark and say phrases, and an input method neither moves the hero nor sends early", async ({
  visit,
  server,
}) => {
  const page = await visit(`${QUIET_MATCH}&private&team=blue`, COARSE);
  const { heard } = await listeningAlly(server, page);
  const before = await ownHero(page);

  await page.keyboard.press("Enter");
  const field = page.getByRole("textbox", { name: "Type a message" });
  await field.waitFor();
  const input = await page.context().newCDPSession(page);
  const keyWhileComposing = (code) =>
    input.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      code,
      key: "Process",
      windowsVirtualKeyCode: 229,
    });
  for (const [code, text] of [
    ["KeyD", "ㅇ"],
    ["KeyK", "아"],
    ["KeyS", "안"],
    ["Enter", "안"],
    ["KeyB", "안"],
  ]) {
    await keyWhileComposing(code);
    await input.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  }
  await worldSeconds(page, 0.3);
  expect(await ownHero(page)).toMatchObject({ x: before.x, y: before.y });
  expect(await page.locator(".standings").count()).toBe(0);
  await input.send("Input.insertText", { text: "안녕<b>" });
  // In Safari, the key that ends a composition comes after its end.
  await keyWhileComposing("Escape");
  await page.keyboard.press("Enter");
  await expect.poll(() => heard).toEqual([{ text: "안녕<b>" }]);
  await page.getByRole("log").getByText("안녕<b>").waitFor();

  await page.keyboard.press("KeyC");
  await page.locator(".wheel").waitFor();
  await page.keyboard.press("Digit7");
  const map = await page.locator(".minimap").boundingBox();
  await page.mouse.move(map.x + map.width / 4, map.y + map.height / 2);
  await page.keyboard.press("KeyG");
  await page.locator(".bubble").getByText("On my way").first().waitFor();
  const { width, height } = await page.evaluate(() => window.nexusfall.scene.terrain);
  await expect
    .poll(() => heard.slice(1))
    .toEqual([
      { phrase: "help" },
      { x: expect.closeTo(width / 4, -0.7), y: expect.closeTo(height / 2, -0.7) },
    ]);

  await page.evaluate(async () => {
    const [A, B] = [0, 1];
    for (const [button, ...stick] of [
      [B, 0, 0],
      [null, 0, 0],
      [null, 0, 1],
      [null, 0, 0],
      [A, 0, 0],
      [null, 0, 0],
    ]) {
      const buttons = [A, B].map((index) => ({ pressed: index === button }));
      navigator.getGamepads = () => [{ mapping: "standard", axes: [0, 0, ...stick], buttons }];
      await new Promise(requestAnimationFrame);
    }
  });
  await expect
    .poll(() => heard.slice(3))
    .toEqual([{ phrase: "defend" }, { x: expect.closeTo(before.x, 0), y: expect.closeTo(before.y + 9, 0) }]);
});

test("a thumb talks while the other steers, and a phrase is read in the reader's language", async ({
  visit,
  server,
}) => {
  const page = await visit(`${QUIET_MATCH}&team=blue`, { ...PHONE, ...COARSE, locale: "ko" });
  const ally = await listeningAlly(server, page);
  const touch = await thumbsOn(page);
  const fingers = [[150, 240]];
  await touch("touchStart", [150, 300]);
  await touch("touchMove", ...fingers);
  for (const name of ["빠른 대화", "고마워요"]) {
    const { x, y, width, height } = await page.getByRole("button", { name }).boundingBox();
    fingers.push([x + width / 2, y + height / 2]);
    await touch("touchStart", ...fingers);
  }
  await expect.poll(() => ally.heard).toEqual([{ phrase: "thanks" }]);
  expect(await page.locator(".stick.left.held").count()).toBe(1);
  await touch("touchEnd");

  await page.getByRole("button", { name: "빠른 대화" }).tap();
  await page.getByRole("button", { name: "위치 표시" }).tap();
  await page.locator(".marking").tap();
  await page.locator(".mark").waitFor({ state: "attached" });
  ally.send("say", { phrase: "wellPlayed" });
  await page.getByRole("log").getByText("잘했어요").waitFor();
});

test("in the waiting room a mute outlasts a reload, and a removed player is told so", async ({
  visit,
  server,
}) => {
  const leader = await visit(`${QUIET_MATCH}&private&wait&team=blue`, COARSE);
  const roomId = await inMatch(leader);
  const [pest, friend] = await seatGuests(server, roomId, 2);
  const log = leader.getByRole("dialog").getByRole("log");
  pest.send("say", { text: "spam" });
  await leader.locator(".waiting-room").getByText("spam").waitFor();
  await leader.getByRole("button", { name: "Chat" }).click();
  await leader.getByRole("button", { name: /Mute .Guest 1/ }).click();
  expect(await log.textContent()).toBe("");

  await leader.reload();
  await leader.getByRole("button", { name: "Chat" }).click();
  const spoken = new Promise((resolve) => pest.onMessage("say", resolve));
  pest.send("say", { text: "more spam" });
  await spoken;
  friend.send("mark", { x: 10, y: 10 });
  await expect.poll(() => log.textContent()).toBe("Guest 2 Over here!");

  const guest = await visit(`/#/play/${roomId}`, { ...COARSE, name: "Bo" });
  await leader.getByRole("button", { name: /Remove .Bo/ }).click();
  await leader.getByRole("button", { name: "Remove?" }).press("Enter");
  await guest.getByText("The leader has removed you").waitFor();
  await until(leader, () => window.nexusfall.link.state.players.size === 3);
  await guest.reload();
  await guest.getByText("The leader has removed you").waitFor();
});
