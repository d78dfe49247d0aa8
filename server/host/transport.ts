import type { IncomingMessage, Server } from "node:http";
import { REFUSED, type Refusal, refusalText } from "@nexusfall/shared/protocol/refusals";
import { CloseCode } from "colyseus";
import { localRoom } from "../colyseus/matchmaker.ts";
import { type ScreenedSocket, ScreenedTransport } from "../colyseus/transport.ts";
import { GuardedRoom } from "../rooms/guarded-room.ts";
import { scheduler } from "../rooms/scheduler.ts";
import { clientAddress } from "./client-address.ts";
import type { Cluster } from "./cluster.ts";
import type { Host } from "./host.ts";
import { perMinute, type RateLimit } from "./rate-limit.ts";
import { Tally } from "./tally.ts";

const SOCKET_OPTIONS = {
  /** Room for a Lab scenario. Matches hold their clients to much less. */
  maxPayload: 160 * 1024,
  /** How long a peer that has been told to go may keep its socket. */
  closeTimeout: 5000,
  /** `ws` would cut off a burst of 60 pings with no reason given. `limitPings` has the limit. */
  maxPendingAutoPongs: 0,
};
/** `/<process name>/<process id>/<room id>?sessionId=...`, the name only behind a proxy. */
const SEAT_ADDRESS = /^(?:\/[\w-]+)?\/([\w-]+)\/([\w-]+)\?([\w=&-]*)$/;

/** Browsers send no pings, and a pong every 3 s. Rooms never see these frames, so cannot count them. */
const MAX_PINGS_A_MINUTE = 600;

/** Colyseus's transport, opened only to a room's address and only so often and so many times for one visitor. */
export class GuardedTransport extends ScreenedTransport {
  private readonly connections: Tally;
  private readonly upgrades: RateLimit;

  constructor(
    server: Server,
    private readonly host: Host,
    private readonly cluster: Cluster,
  ) {
    super(server, SOCKET_OPTIONS);
    this.connections = new Tally(host.settings.MAX_CONNECTIONS_PER_ADDRESS);
    this.upgrades = perMinute(host.settings.MAX_REQUESTS_PER_MINUTE);
  }

  protected async admit(socket: ScreenedSocket, request: IncomingMessage): Promise<boolean> {
    scheduler.runOverdue();
    socket.beforeEvent = scheduler.runOverdue;
    socket.on("error", (error) => this.host.log.debug({ err: error }, "socket error"));
    const address = clientAddress(request, this.host.settings);
    const [, processId = "", roomId = "", query = ""] = SEAT_ADDRESS.exec(request.url ?? "") ?? [];
    if (!(await this.upgrades(address))) return this.refuse(socket, "tooFast");
    // The proxy sends us the players of a process that it cannot reach. That one may yet be alive.
    if (this.cluster.hasPeer(processId)) {
      socket.close(CloseCode.MAY_TRY_RECONNECT);
      return false;
    }
    const room = localRoom(roomId);
    if (!(room instanceof GuardedRoom)) return this.refuse(socket, "matchOver");

    const release = this.connections.take(address);
    if (!release) return this.refuse(socket, "tooManyConnections");
    socket.once("close", release);
    this.limitPings(socket);
    const sessionId = new URLSearchParams(query).get("sessionId") ?? "";
    socket.screen = (frame) => room.screen(sessionId, socket, frame);
    return true;
  }

  private limitPings(socket: ScreenedSocket): void {
    let count = 0;
    let minuteEnd = 0;
    const countOne = (): void => {
      if (performance.now() > minuteEnd) [count, minuteEnd] = [0, performance.now() + 60_000];
      if (++count === MAX_PINGS_A_MINUTE + 1) this.refuse(socket, "tooFast");
    };
    socket.on("ping", countOne).on("pong", countOne);
  }

  /** After the handshake, because a browser hides the answer to a refused one but shows a close reason. */
  private refuse(socket: ScreenedSocket, reason: Refusal): false {
    this.host.refused(reason);
    socket.close(REFUSED, refusalText(reason));
    return false;
  }
}
