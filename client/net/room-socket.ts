import { CloseCode, Room } from "colyseus.js";
import { type ConnectionError, errorFrom } from "./ending.ts";
import type { Place } from "./server-api.ts";

export interface SocketEvents {
  /** The whole state has come, or anything after it. */
  heard(): void;
  /** The socket has closed by itself, or the room has turned it away. */
  lost(error: ConnectionError): void;
}

/**
 * One WebSocket to a room. The SDK's `Client` gives out a room only once it is joined, so a handshake that hangs
 * could never be closed, and a browser opens no other socket to that server until it is.
 */
export class RoomSocket<State> {
  readonly room: Room<unknown, State>;
  bytesReceived = 0;
  private hasState = false;
  private isClosed = false;

  constructor({ roomId, sessionId, socketUrl }: Place, schema: new () => State, events: SocketEvents) {
    const room = Object.assign(new Room<unknown, State>("", schema as never), { roomId, sessionId });
    this.room = room;
    room.reconnection.enabled = false;
    const lose = (_code: number, text?: string): void => {
      if (this.isClosed) return;
      this.close();
      events.lost(errorFrom(text));
    };
    room.onLeave(lose);
    // Later errors are answers to messages, and the socket stays open.
    room.onError((code, text) => this.hasState || lose(code, text));
    room.onStateChange.once(() => {
      this.hasState = true;
      events.heard();
    });
    room.connect(socketUrl, {});
    const { events: socket } = room.connection;
    const receive = socket.onmessage;
    socket.onmessage = (event: MessageEvent<ArrayBuffer>) => {
      this.bytesReceived += event.data.byteLength;
      // On a slow link, the pieces of a keyframe can keep patches back for seconds.
      if (this.hasState && !this.isClosed) events.heard();
      if (!this.isClosed) receive?.(event);
    };
  }

  /** To the server this is a drop, so the seat is kept. */
  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.room.connection.close(CloseCode.MAY_TRY_RECONNECT);
  }
}
