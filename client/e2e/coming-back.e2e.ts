import { expect, onTestFinished } from "vitest";
import { startLagProxy } from "../../integration/lag-proxy.ts";
import { seatGuests } from "./testing/guests.ts";
import { COARSE, inMatch, test, until } from "./testing/harness.ts";
import { QUIET_MATCH } from "./testing/heroes.ts";

const CHEAP = { ...COARSE, reducedMotion: "reduce" } as const;

async function seatOf(page) {
  await inMatch(page);
  return page.evaluate(() => {
    const { roomId, heroId, state } = window.nexusfall.link;
    return { roomId, heroId, players: state.players.size };
  });
}

async function openTab(context, address) {
  const tab = await context.newPage();
  await tab.goto(address);
  return tab;
}

test("a second tab is a second player, and each reloads onto its own hero", async ({ visit }) => {
  const first = await visit(`${QUIET_MATCH}&wait`, CHEAP);
  const { roomId, heroId } = await seatOf(first);
  const second = await openTab(first.context(), first.url());
  const secondSeat = await seatOf(second);
  expect(secondSeat).toMatchObject({ roomId, players: 2 });
  expect(secondSeat.heroId).not.toBe(heroId);

  await Promise.all([second.reload(), first.reload()]);
  expect(await seatOf(second)).toEqual(secondSeat);
  expect(await seatOf(first)).toEqual({ roomId, heroId, players: 2 });
});

test("Back and Forward, or a closed tab and then the link or Play now, keep a lone player's hero", async ({
  visit,
}) => {
  let page = await visit("/", CHEAP);
  const context = page.context();
  // Not the hero that a newcomer would be given.
  await page.goto(`${QUIET_MATCH}&team=red`);
  const seat = await seatOf(page);
  const link = page.url();

  await page.goBack();
  await page.getByRole("button", { name: "Play now" }).waitFor();
  await page.goForward();
  expect(await seatOf(page)).toEqual(seat);

  await page.close();
  page = await openTab(context, link);
  expect(await seatOf(page)).toEqual(seat);

  await page.close();
  page = await openTab(context, "/");
  await page.getByRole("button", { name: "Play now" }).click();
  expect(await seatOf(page)).toEqual(seat);
});

test("a rejoin keeps the open menu and a half-typed name, and Leave while reconnecting frees the seat", async ({
  visit,
  server,
}) => {
  const proxy = await startLagProxy(Number(new URL(server.url).port), { roundTripMs: 0, jitterMs: 0 });
  onTestFinished(proxy.close);
  const page = await visit(`http://127.0.0.1:${proxy.port}${QUIET_MATCH}`, CHEAP);
  const { roomId, heroId } = await seatOf(page);
  const [guest] = await seatGuests(server, roomId, 1);
  await page.keyboard.press("Escape");
  await page.getByLabel("Your name").pressSequentially("Ar");

  const sessionId = await page.evaluate(() => {
    const { link } = window.nexusfall;
    link.room.connection.close();
    return link.sessionId;
  });
  await until(page, (old) => window.nexusfall.link.sessionId !== old, sessionId);
  await page.keyboard.type("ia\n");
  await expect
    .poll(() => [...guest.state.players.values()].find((player) => player.heroId === heroId).name)
    .toBe("Aria");

  await page.evaluate(() => Object.assign(window.nexusfall.link, { seatLostAtMs: performance.now() }).status);
  await page
    .getByRole("dialog")
    .getByText(/went to someone else.*play another hero/)
    .waitFor();
  await page.keyboard.press("Escape");

  // Not SIGSTOP: the system hangs up on a stopped process when the shell that started the tests exits.
  const restore = proxy.fail("stall");
  await page.getByText("Reconnecting").waitFor();
  await page.getByText("The server cannot be reached").waitFor();
  await page.getByRole("button", { name: "Leave" }).click();
  await page.getByRole("button", { name: "Play now" }).waitFor();
  restore();
  await expect.poll(() => guest.state.players.size).toBe(1);
});

test("a join that gets no answer has a way back, says what is wrong, and goes through when it can", async ({
  visit,
  server,
}) => {
  const page = await visit("/", CHEAP);
  await page.route("**/matchmake/**", () => {});
  await page.getByRole("button", { name: "Play now" }).click();
  await page.getByText("Marching to the field").waitFor();
  await page.getByRole("button", { name: "Go back" }).click();
  await page.getByRole("button", { name: "Play now" }).click();
  await page.getByRole("alert").getByText("The server cannot be reached").waitFor();
  await page.unrouteAll();
  await inMatch(page);
  expect(await page.getByRole("alert").count()).toBe(0);
  await expect.poll(async () => (await fetch(`${server.url}/api/matches`)).json()).toHaveLength(1);
});

test("code that is slow or missing is said to be, and the page reloads only once the server answers", async ({
  visit,
}) => {
  const held = [];
  const page = await visit("/#/play", {
    ...CHEAP,
    prepare: (page) => page.route("**/match-page-*.js", (route) => void held.push(route)),
  });
  await page.getByRole("alert").getByText("taking long to download").waitFor();
  await page.context().setOffline(true);
  await page.getByRole("button", { name: "Reload" }).click();
  await page.getByText("The server cannot be reached").waitFor();

  await held[0].abort();
  await page.getByRole("button", { name: "Reload" }).waitFor({ state: "detached" });
  await page.getByRole("button", { name: "Go back" }).waitFor();
  await page.unrouteAll();
  await page.context().setOffline(false);
  await inMatch(page);
});
