import { expect } from "vitest";
import { GameServer } from "./testing/game-server.ts";
import { COARSE, inMatch, test, until } from "./testing/harness.ts";
import { ownHero, QUIET_MATCH } from "./testing/heroes.ts";
import { letBlueWin, quickEndTest } from "./testing/rigged-servers.ts";

quickEndTest(
  "friends gather by a copied link, choose sides, see the result and play a rematch",
  async ({ visit, server }) => {
    const leader = await visit(`${QUIET_MATCH}&wait&private`, {
      ...COARSE,
      name: "Aria",
      permissions: ["clipboard-read"],
    });
    await leader.getByRole("button", { name: "Copy" }).click();
    const friend = await visit(await leader.evaluate(() => navigator.clipboard.readText()), COARSE);
    await friend.getByText(/Waiting for .Aria. to start/).waitFor();
    await friend.getByLabel("Your name").fill("서연");
    await friend.keyboard.press("Enter");
    await friend.getByRole("button", { name: "Join Blue" }).click();
    await leader.locator(".team", { hasText: "Aria" }).getByText("서연").waitFor();
    await leader.getByRole("button", { name: "Join Red" }).click();
    await leader.getByRole("button", { name: "Start the match" }).click();
    await until(friend, () => window.nexusfall.link.state.running);

    letBlueWin(server);
    await friend.getByRole("heading", { name: "Victory" }).waitFor();
    await leader.getByRole("heading", { name: "Defeat" }).waitFor();
    expect(await leader.locator(".results tbody tr").count()).toBe(8);
    const round = await friend.evaluate(() => window.nexusfall.scene.round);

    await leader.locator(":focus", { hasText: "Rematch" }).waitFor();
    await leader.keyboard.press("Enter");
    await friend.getByRole("row", { name: "Aria" }).getByText("Ready").waitFor();
    await friend.getByText(/Next round in \d+/).waitFor();
    await friend.getByRole("button", { name: "Rematch" }).click();
    for (const page of [leader, friend]) {
      await until(page, (last) => window.nexusfall.scene.round > last && window.nexusfall.scene.self, round);
      await page.locator(".results").waitFor({ state: "detached" });
    }
    const { x } = await ownHero(friend);
    await friend.keyboard.down("KeyD");
    await expect.poll(async () => (await ownHero(friend)).x).toBeGreaterThan(x + 1);
  },
);

test("the page says when it is reconnecting, when the server is closing, and why it ended", async ({
  visit,
  onTestFinished,
}) => {
  const server = await GameServer.start({ DRAIN_SECONDS: "8" });
  onTestFinished(() => server.kill());
  const page = await visit(`${server.url}${QUIET_MATCH}`);
  await inMatch(page);
  const { id } = await ownHero(page);

  server.process.kill("SIGSTOP");
  await page.getByText("Reconnecting").waitFor();
  server.process.kill("SIGCONT");
  await page.getByText("Reconnecting").waitFor({ state: "detached" });
  expect((await ownHero(page)).id).toBe(id);

  const frontPage = await visit(server.url, { reducedMotion: "reduce" });
  server.process.kill("SIGTERM");
  await frontPage.getByText("The server is stopping").waitFor();
  await page.getByText(/This match ends in 0:0\d/).waitFor();
  await page.getByRole("alert").getByText("The server is shutting down.", { exact: true }).waitFor();
  await server.kill();
  await page.getByRole("button", { name: "Play now" }).click();
  await page.getByRole("alert").getByText("The server cannot be reached").waitFor();
});
