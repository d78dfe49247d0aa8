import { LabState } from "@nexusfall/shared/protocol/lab";
import { LAB_ROOM } from "@nexusfall/shared/protocol/matchmaking";
import { server } from "./server-api.ts";
import { WorldLink } from "./world-link.ts";

export type LabLink = WorldLink<LabState>;

/** A Lab room closes with its socket, so each rejoin is to a new, empty one. */
export function openLab(): LabLink {
  return new WorldLink({
    schema: LabState,
    canRepeat: false,
    outlives: ["shuttingDown"],
    book: (signal) => server.book("create", LAB_ROOM, {}, signal),
  });
}
