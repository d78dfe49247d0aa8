import { Client, type Room } from "colyseus.js";
import { onTestFinished } from "vitest";

export const SMALL = { size: "skirmish" };

/** Someone at the page's address, with the SDK. `claimedAddress` goes in `X-Forwarded-For`. */
export class Visitor {
  private readonly client: Client;
  private readonly headers: Record<string, string>;

  constructor(
    readonly url: string,
    claimedAddress?: string,
  ) {
    this.headers = claimedAddress ? { "X-Forwarded-For": claimedAddress } : {};
    this.client = new Client(url, { headers: this.headers });
  }

  create = (options: object = SMALL) => entered(this.client.create("match", options));
  play = (options: object = SMALL) => entered(this.client.joinOrCreate("match", options));
  join = (roomId: string, options = {}) => entered(this.client.joinById(roomId, options));
  reconnect = (token: string) => entered(this.client.reconnect(token));
  take = (reservation) => entered(this.client.consumeSeatReservation(reservation));
  openLab = () => entered(this.client.create("lab"));

  get = (path: string, headers = {}) => fetch(this.url + path, { headers: { ...this.headers, ...headers } });

  post = (path: string, body: RequestInit["body"], headers = {}) =>
    fetch(this.url + path, {
      method: "POST",
      body,
      duplex: "half",
      headers: { "Content-Type": "application/json", ...this.headers, ...headers },
    });

  async listedIds(): Promise<string[]> {
    const listings = await (await this.get("/api/matches")).json();
    return listings.map(({ roomId }) => roomId).sort();
  }
}

async function entered(joining: Promise<Room>) {
  const room = await joining;
  room.reconnection.enabled = false;
  const left = new Promise<{ code: number; reason?: string }>((resolve) =>
    room.onLeave((code, reason) => resolve({ code, reason })),
  );
  onTestFinished(() => {
    if (room.connection.isOpen) room.leave();
  });
  await new Promise((resolve, reject) => {
    room.onStateChange.once(resolve);
    left.then(({ code, reason }) => reject(new Error(`The connection closed with ${code} ${reason}`)));
  });
  return Object.assign(room, { left });
}

/** Resolves once the match has gone on for some more ticks, as this client sees it. */
export function ticksOn(room: Room, ticks = 5): Promise<void> {
  const goal = room.state.tick + ticks;
  return new Promise((resolve, reject) => {
    room.onStateChange((state) => state.tick >= goal && resolve());
    room.onLeave((code, reason) => reject(new Error(`The connection closed with ${code} ${reason}`)));
  });
}

/** Loses the connection without leaving, and returns the token to come back with. */
export async function drop(room: Room & { left: Promise<unknown> }): Promise<string> {
  room.connection.close(3000);
  await room.left;
  return room.reconnectionToken;
}
