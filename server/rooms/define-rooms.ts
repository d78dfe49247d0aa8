import { randomUUID } from "node:crypto";
import { type JoinOptions, LAB_ROOM, MATCH_ROOM } from "@nexusfall/shared/protocol/matchmaking";
import type { Server } from "colyseus";
import { WebSocket } from "ws";
import { LabRoom } from "./lab/lab-room.ts";
import { MatchRoom } from "./match-room.ts";
import type { RoomHost } from "./room-host.ts";

// Colyseus's reconnection reads this global, which Node has only from version 22.
globalThis.WebSocket ??= WebSocket as never;

export function defineRooms(server: Server, host: RoomHost): void {
  const matches = server.define(MATCH_ROOM, MatchRoom, { host });
  matches.getFilterOptions = searchFor;
  // People before bots, and a full table before a new one.
  matches.sortBy({ freeSeats: "asc" });
  server.define(LAB_ROOM, LabRoom, { host });
}

/** What a listed match must say of itself for `join` or `joinOrCreate` to choose it. */
function searchFor(options: JoinOptions): Record<string, unknown> {
  // No listing has this field, so whoever asks for a private match gets a new one.
  if (options.private) return { nonce: randomUUID() };
  const { mode, size, arena, difficulty } = options;
  const asked = Object.entries({ mode, size, arena, difficulty }).filter(([, value]) => value !== undefined);
  return { ...Object.fromEntries(asked), [options.spectate ? "watchable" : "open"]: true };
}
