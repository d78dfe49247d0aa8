import type { IncomingMessage, Server } from "node:http";
import type { Socket } from "node:net";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Client } from "colyseus";
import { type ServerOptions, WebSocket } from "ws";

// Colyseus's reconnection reads this global, which Node has only from version 22.
globalThis.WebSocket ??= WebSocket as never;

/** A client's WebSocket. Colyseus has no hook between a frame's arrival and its decoding, so this is one. */
export class ScreenedSocket extends WebSocket {
  /** The TCP stream under it. */
  stream!: Socket;
  /** Says whether a frame may reach Colyseus. */
  screen: (frame: Buffer) => boolean = () => false;
  /** Called before each of its events is handled. */
  beforeEvent: () => void = () => {};
  /** Colyseus counts its unanswered pings here. */
  pingCount = 0;

  override emit(event: string | symbol, ...details: unknown[]): boolean {
    this.beforeEvent?.();
    if (event === "message" && !this.screen(details[0] as Buffer)) return true;
    return super.emit(event, ...details);
  }
}

/** Colyseus types `ref` as any event emitter. With its WebSocket transport, it is the socket. */
export function socketOf(client: Client): ScreenedSocket {
  return client.ref as ScreenedSocket;
}

/**
 * Colyseus's transport hands every socket straight to a room. This one asks `admit` first, which takes the
 * protected members `wss` and `onConnection`.
 */
export abstract class ScreenedTransport extends WebSocketTransport {
  constructor(server: Server, options: ServerOptions) {
    super({ ...options, noServer: true, WebSocket: ScreenedSocket as never });
    this.wss.removeAllListeners("connection");
    this.wss.on("connection", async (socket: ScreenedSocket, request) => {
      socket.stream = request.socket;
      if (await this.admit(socket, request)) await this.onConnection(socket, request);
    });
    this.attachToServer(server);
  }

  /** Closes the socket itself if it says no. */
  protected abstract admit(socket: ScreenedSocket, request: IncomingMessage): Promise<boolean>;

  /** Colyseus's own leaves open sockets open. */
  override shutdown(): void {
    for (const socket of this.wss.clients) socket.terminate();
    super.shutdown();
  }
}
