import type { RoomRecording } from "@nexusfall/shared/recording/addresses";
import { Recent } from "@nexusfall/shared/recording/recent";
import { type IRoomCache, matchMaker } from "colyseus";
import { localRoom } from "../colyseus/matchmaker.ts";
import type { Directory } from "../host/directory.ts";

const MAX_ROOMS = 256;
const FRESH_MS = 500;

/** Finds what a match of any process is recording. However many follow it, Redis is asked twice a second at most. */
export function roomLookup(directory: Directory): (roomId: string) => Promise<RoomRecording | null> {
  const asked = new Recent<{ atMs: number; room: Promise<IRoomCache | undefined> }>(MAX_ROOMS);

  function remoteRoom(roomId: string): Promise<IRoomCache | undefined> {
    const last = asked.get(roomId);
    if (last && performance.now() - last.atMs < FRESH_MS) return last.room;
    const room = directory.use(() => matchMaker.query({ roomId })).then(([found]) => found);
    asked.set(roomId, { atMs: performance.now(), room });
    return room;
  }

  return async (roomId) => {
    const listing = (localRoom(roomId) ?? (await remoteRoom(roomId)))?.metadata;
    return listing ? { id: listing.recording ?? "", waiting: listing.phase === "waiting" } : null;
  };
}
