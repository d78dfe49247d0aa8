import { LabState } from "@nexusfall/shared/protocol/lab";
import { LAB_ROOM } from "@nexusfall/shared/protocol/matchmaking";
import type { Entrance } from "./connection.ts";
import { type ServerApi, server } from "./server-api.ts";
import { WorldLink } from "./world-link.ts";

export type LabLink = WorldLink<LabState>;

/** A Lab room closes with its socket, so each rejoin is to a new, empty one. */
export function labEntrance(server: ServerApi): Entrance<LabState> {
  return {
    schema: LabState,
    canRepeat: false,
    // The room that it has lost may still be taking up its place.
    outlives: ["shuttingDown", "labFull", "serverFull", "tooManyRooms"],
    book: (signal) => server.book("create", LAB_ROOM, {}, signal),
  };
}

export function openLab(): LabLink {
  return new WorldLink(labEntrance(server));
}
