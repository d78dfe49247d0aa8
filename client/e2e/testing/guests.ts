import { Client } from "colyseus.js";
import { onTestFinished } from "vitest";
import type { GameServer } from "./game-server.ts";

/** Seats players who need no browser, until the test ends. */
export async function seatGuests(server: GameServer, roomId: string, count: number) {
  const guests = [];
  for (let number = 1; number <= count; number++) {
    const guest = await new Client(server.url).joinById(roomId, { name: `Guest ${number}` });
    guest.reconnection.enabled = false;
    guest.onMessage("*", () => {});
    onTestFinished(() => guest.connection.close());
    guests.push(guest);
  }
  return guests;
}
