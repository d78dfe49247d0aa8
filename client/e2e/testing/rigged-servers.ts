import { join } from "node:path";
import { GAME_DIST } from "./build.ts";
import { GameServer } from "./game-server.ts";
import { test } from "./harness.ts";

function testOn(program: string) {
  const command = ["--import", "tsx", `server/rooms/testing/${program}`, join(GAME_DIST, "client")];
  return test.extend<{ server: GameServer }>({
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
    server: async ({}, use) => {
      const server = await GameServer.start({}, command);
      await use(server);
      await server.kill();
    },
  });
}

/** As `test`, on a server whose matches `letBlueWin` can end. */
export const quickEndTest = testOn("quick-end-server.ts");
/** As `test`, on a server whose players `giveHeadStart` can help. */
export const headStartTest = testOn("head-start-server.ts");

export function letBlueWin(server: GameServer) {
  server.process.kill("SIGUSR2");
}

/** Gives every player a level and full energy. */
export function giveHeadStart(server: GameServer) {
  server.process.kill("SIGUSR2");
}
