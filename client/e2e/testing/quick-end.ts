import { join } from "node:path";
import { GAME_DIST } from "./build.ts";
import { GameServer } from "./game-server.ts";
import { test } from "./harness.ts";

const COMMAND = ["--import", "tsx", "server/rooms/testing/quick-end-server.ts", join(GAME_DIST, "client")];

/** As `test`, on a server whose matches `letBlueWin` can end. */
export const quickEndTest = test.extend<{ server: GameServer }>({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await GameServer.start({}, COMMAND);
    await use(server);
    await server.kill();
  },
});

export function letBlueWin(server: GameServer) {
  server.process.kill("SIGUSR2");
}
