import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputFrame } from "@nexusfall/shared/protocol/input";
import { MatchState } from "@nexusfall/shared/protocol/match-state";
import { matchMaker } from "colyseus";
import { Client } from "colyseus.js";
import { afterAll, afterEach, beforeAll, vi } from "vitest";
import { startServer } from "../../host/server.ts";
import { readSettings } from "../../host/settings.ts";
import { serverRoom } from "./rooms.ts";

const ROOMY = {
  PORT: "0",
  BIND_ADDRESS: "127.0.0.1",
  LOG_LEVEL: "silent",
  MAX_BUSY_PERCENT: "100",
  MAX_ROOMS_PER_ADDRESS: "1000",
  MAX_CONNECTIONS_PER_ADDRESS: "10000",
  MAX_JOINS_PER_MINUTE: "100000",
  MAX_REQUESTS_PER_MINUTE: "100000",
};

export function until(condition) {
  return vi.waitUntil(condition, { timeout: 40_000, interval: 10 });
}

export async function ticksPass(room, ticks) {
  const end = room.state.tick + ticks;
  await until(() => room.state.tick >= end);
}

/** Moves the server's clock on, for the rest of the test file, and has every room notice. */
export async function skipSeconds(seconds) {
  const now = performance.now.bind(performance);
  performance.now = () => now() + 1000 * seconds;
  for (const listing of await matchMaker.query()) serverRoom(listing)?.review();
}

/** A real server for one test file. Its rooms are closed after each test. */
export function useServer(environment = {}) {
  const game = {
    server: null,
    sdk: null,
    /** Resolves once the first state is in. The room gains `errors`, `closed` and `controls`. */
    async enter(joining) {
      const room = await joining;
      room.reconnection.enabled = false;
      room.errors = [];
      room.onError((_code, text) => room.errors.push(text));
      room.closed = new Promise((resolve) => room.onLeave((code, text) => resolve({ code, text })));
      room.controls = room.input({ type: InputFrame });
      await until(() => room.state.round > 0);
      return room;
    },
    create: (options = {}) =>
      game.enter(game.sdk.create("match", { size: "skirmish", ...options }, MatchState)),
    search: (options = {}) =>
      game.enter(game.sdk.joinOrCreate("match", { size: "skirmish", ...options }, MatchState)),
    join: (room, options = {}) => game.enter(game.sdk.joinById(room.roomId, options, MatchState)),
  };
  let data = "";
  beforeAll(async () => {
    data = mkdtempSync(join(tmpdir(), "nexusfall-"));
    game.server = await startServer(readSettings({ ...ROOMY, DATA_DIR: data, ...environment }));
    game.sdk = new Client(`http://127.0.0.1:${game.server.port}`);
  });
  afterEach(async () =>
    Promise.all((await matchMaker.query()).map((room) => serverRoom(room)?.disconnect())),
  );
  afterAll(async () => {
    await game.server.stop();
    rmSync(data, { recursive: true });
  });
  return game;
}
