import { LAB_ROOM, MATCH_ROOM } from "@nexusfall/shared/protocol/matchmaking";
import type { Server } from "colyseus";
import { LabRoom } from "./lab/lab-room.ts";
import { MatchRoom } from "./match-room.ts";
import type { RoomHost } from "./room-host.ts";

/** Colyseus lays `host` over the options that each room is created with. */
export function defineRooms(server: Server, host: RoomHost): void {
  server.define(MATCH_ROOM, MatchRoom, { host } as never);
  server.define(LAB_ROOM, LabRoom, { host } as never);
}
