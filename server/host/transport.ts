import type { IncomingMessage, Server } from "node:http";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { REFUSED, type Refusal, refusalText } from "@nexusfall/shared/protocol/refusals";
import { matchMaker, Room } from "colyseus";
import type { WebSocket } from "ws";
import { clientAddress } from "./client-address.ts";
import type { Host } from "./host.ts";
import { perMinute, type RateLimit } from "./rate-limit.ts";
import { Tally } from "./tally.ts";

/** Room for a Lab scenario. Matches hold their clients to much less. */
const LARGEST_FRAME_BYTES = 160 * 1024;
/** `/<process name>/<process id>/<room id>?sessionId=...`, the name only behind a proxy. */
const SEAT_ADDRESS = /^(?:\/[\w-]+){1,2}\/([\w-]+)\?[\w=&-]*$/;

type Socket = WebSocket & { pingCount: number };

/** Colyseus's transport, opened only to a room's address and only so often and so many times for one visitor. */
export class GuardedTransport extends WebSocketTransport {
  private readonly connections: Tally;
  private readonly upgrades: RateLimit;

  constructor(
    server: Server,
    private readonly host: Host,
  ) {
    super({ noServer: true, maxPayload: LARGEST_FRAME_BYTES });
    this.connections = new Tally(host.settings.MAX_CONNECTIONS_PER_ADDRESS);
    this.upgrades = perMinute(host.settings.MAX_REQUESTS_PER_MINUTE);
    this.wss.removeAllListeners("connection");
    this.wss.on("connection", (socket: Socket, request) => this.admit(socket, request));
    this.attachToServer(server);
  }

  override shutdown(): void {
    for (const socket of this.wss.clients) socket.terminate();
    super.shutdown();
  }

  private async admit(socket: Socket, request: IncomingMessage): Promise<void> {
    socket.on("error", (error) => this.host.log.debug({ err: error }, "socket error"));
    const address = clientAddress(request, this.host.settings.TRUSTED_PROXIES);
    const roomId = SEAT_ADDRESS.exec(request.url ?? "")?.[1];
    if (!(await this.upgrades(address))) return this.refuse(socket, "tooFast");
    if (!roomId || !(matchMaker.getLocalRoomById(roomId) instanceof Room))
      return this.refuse(socket, "matchOver");

    const release = this.connections.take(address);
    if (!release) return this.refuse(socket, "tooManyConnections");
    socket.once("close", release);
    await this.onConnection(socket, request);
  }

  /** After the handshake, because a browser hides the answer to a refused one but shows a close reason. */
  private refuse(socket: Socket, reason: Refusal): void {
    this.host.refused(reason);
    socket.close(REFUSED, refusalText(reason));
    // A peer that never answers the close would hold the socket for half a minute.
    setTimeout(() => socket.terminate(), 1000).unref();
  }
}
