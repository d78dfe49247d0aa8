import { TICK_RATE } from "@nexusfall/shared/content/match";
import { serverRoom } from "../../rooms/testing/rooms.ts";

/** Runs a real room's ticks as fast as the disk takes them. `afterTick` is given the room's tick. */
export async function fastForward(server, client, seconds, afterTick = async (_tick) => {}) {
  const room = serverRoom(client);
  for (let ticks = 0; ticks < seconds * TICK_RATE; ticks++) {
    room.tick(0);
    room.sendTick();
    await afterTick(room.state.tick);
    if (ticks % TICK_RATE === 0) await server?.host.recordings.writes.run(async () => {});
  }
}
