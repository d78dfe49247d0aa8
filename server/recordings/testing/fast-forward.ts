import { setImmediate } from "node:timers/promises";
import { TICK_RATE } from "@nexusfall/shared/content/match";
import { serverRoom } from "../../rooms/testing/rooms.ts";

/** Runs a real room's ticks as fast as its sockets take them, and the disk of the server if one is given. */
export async function fastForward(server, client, seconds) {
  const room = serverRoom(client);
  for (let ticks = 0; ticks < seconds * TICK_RATE; ticks++) {
    room.tick(0);
    room.sendTick();
    if (ticks % 10 === 0) await setImmediate();
    if (ticks % TICK_RATE === 0) await server?.host.recordings.writes.run(async () => {});
  }
}
