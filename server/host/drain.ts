import { once } from "node:events";
import { matchMaker } from "colyseus";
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
  for (const roomId of [...rooms.keys()]) {
    const room = matchMaker.getLocalRoomById(roomId);
    room?.lock();
    room?.onBeforeShutdown();
  }
  const signal = AbortSignal.timeout((seconds + GRACE_SECONDS) * 1000);
  try {
    while (rooms.size > 0) await once(host, "change", { signal });
  } catch {
    host.log.warn({ rooms: rooms.size }, "rooms still open at the end of the shutdown");
  }
}
