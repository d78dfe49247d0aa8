import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { localRoom } from "../colyseus/matchmaker.ts";
import type { Cluster } from "./cluster.ts";
import type { Host } from "./host.ts";

/** For rooms to say goodbye once their time is up. */
const GRACE_SECONDS = 2;
/** For the proxy to notice, and for requests that were sent on to this process to arrive: it cannot resend a body. */
const HANDOVER_MILLISECONDS = 1500;

/**
 * Takes no more rooms, and waits for the rooms to close. Colyseus's own shutdown does this too, but meanwhile
 * it lets nobody come back, and stops placing new matches on the other processes.
 */
export async function drain(host: Host, cluster: Cluster, seconds: number): Promise<void> {
  const { rooms } = host.capacity;
  host.beginDraining(seconds);
  // Rooms would notice within a second by themselves, as one that is still being created does.
  for (const roomId of [...rooms.keys()]) localRoom(roomId)?.onBeforeShutdown();
  const signal = AbortSignal.timeout((seconds + GRACE_SECONDS) * 1000);
  try {
    while (rooms.size > 0) await once(host, "change", { signal });
  } catch {
    host.log.warn({ rooms: rooms.size }, "rooms still open at the end of the shutdown");
  }
  if (seconds > 0 && host.hasSuccessor)
    await setTimeout(cluster.millisecondsToHandover + HANDOVER_MILLISECONDS);
}
