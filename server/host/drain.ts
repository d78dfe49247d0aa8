import { once } from "node:events";
import { matchMaker, type Room } from "colyseus";
import type { Host } from "./host.ts";

/** For rooms to say goodbye once their time is up. */
const GRACE_SECONDS = 2;

/**
 * Takes no more rooms or players, and waits for the rooms to close. Colyseus's own shutdown does this too, but
 * stops placing new matches on the other processes meanwhile.
 */
export async function drain(host: Host, seconds: number): Promise<void> {
  const { rooms } = host.capacity;
  host.beginDraining(seconds);
  for (const roomId of [...rooms.keys()]) windDown(matchMaker.getLocalRoomById(roomId));
  // A room that was admitted a moment ago may still be on its way to the matchmaker.
  for (const handler of Object.values(matchMaker.getAllHandlers()))
    handler.off("create", windDown).on("create", windDown);
  const signal = AbortSignal.timeout((seconds + GRACE_SECONDS) * 1000);
  try {
    while (rooms.size > 0) await once(host, "change", { signal });
  } catch {
    host.log.warn({ rooms: rooms.size }, "rooms still open at the end of the shutdown");
  }
}

function windDown(room: Room | undefined): void {
  room?.lock();
  room?.onBeforeShutdown();
}
