import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { freePorts } from "../../../integration/testing/free-ports.ts";
// biome-ignore-start lint/style/noRestrictedImports: these start the built server, and hold none of its code
import { composeStack } from "../../../server/host/testing/compose-stack.ts";
import { Program, scratchFolder } from "../../../server/host/testing/program.ts";
// biome-ignore-end lint/style/noRestrictedImports: as above
import { GAME_DIST } from "../testing/build.ts";
import { COARSE, inMatch, test } from "../testing/harness.ts";
import { ownHero, QUIET_MATCH } from "../testing/heroes.ts";
import { copyGame } from "./game-copy.ts";

const PROGRAM = resolve(GAME_DIST, "nexusfall.js");
/** Cheap to draw, and it shows the invitation link. */
const WAITING_MATCH = "#/create?mode=versus&size=skirmish&wait";

/** Serves `upstream` under /game/ and nothing elsewhere, and gives that address. */
async function underPath(upstream: string) {
  const cwd = scratchFolder();
  const [port] = await freePorts(1);
  const config = `{
    admin off
  }
  http://127.0.0.1:${port} {
    bind 127.0.0.1
    handle_path /game/* {
      reverse_proxy ${upstream}
    }
    respond 404
  }`;
  writeFileSync(join(cwd, "Caddyfile"), config);
  await new Program("caddy", ["run"], { cwd, env: { HOME: cwd } }).prints(/serving initial configuration/);
  return `http://127.0.0.1:${port}/game/`;
}

/** The program of a build with another id, whose files have other addresses, as a real one's would. */
function nextVersion(): string {
  const [, id] = readFileSync(PROGRAM, "utf8").match(/BUILD_ID = "(\w+)"/);
  const folder = copyGame((text) => text.replaceAll(id, "next").replaceAll("./assets/", "./next-assets/"));
  renameSync(join(folder, "client/assets"), join(folder, "client/next-assets"));
  return join(folder, "nexusfall.js");
}

test("the game plays under a path, and asks for nothing outside it", async ({ server, visit }) => {
  const site = await underPath(server.url);
  const asked: string[] = [];
  const prepare = (page: Page) => page.on("request", (request) => asked.push(request.url()));
  const page = await visit(site + WAITING_MATCH, { ...COARSE, prepare });
  const roomId = await inMatch(page);
  expect(page.url()).toBe(`${site}#/play/${roomId}`);
  const link = new URL(await page.getByLabel("Invitation link").inputValue());
  expect(link.pathname + link.hash).toBe(`/game/#/play/${roomId}`);
  expect(asked.filter((url) => url.startsWith("http") && !url.startsWith(site))).toEqual([]);
});

test("in the middle of an update, a reload leads back to the old version and the same hero", async ({
  visit,
}) => {
  const { visitor, replaceGame, games } = await composeStack(PROGRAM);
  const page = await visit(visitor.url + QUIET_MATCH, COARSE);
  const roomId = await inMatch(page);
  const { id } = await ownHero(page);
  const old = games.findIndex((game) => game.output.includes(roomId));
  await replaceGame(1 - old, nextVersion());
  games[old].child.kill("SIGTERM");
  await expect.poll(async () => (await visitor.get("/")).text()).toContain("next-assets");

  await page.reload();
  // The new version's page comes first, and gives way to the old one by itself.
  await page.waitForFunction(() => window.nexusfall?.scene);
  expect(page.url()).toBe(`${visitor.url}/#/play/${roomId}`);
  expect(await ownHero(page)).toMatchObject({ id });
  expect(await page.evaluate(() => window.nexusfall.link.state.players.size)).toBe(1);
});
