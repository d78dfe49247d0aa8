import { RECONNECT_SECONDS } from "@nexusfall/shared/protocol/matchmaking";
import { CloseCode, ErrorCode, type Room } from "colyseus.js";
import { type EndReason, endReasonOf } from "./ending.ts";

const MAX_RETRY_MS = 1000;
/** A link can die with no close event. Patches come 30 a second, so this much silence means that it has. */
const SILENT_SECONDS = 5;

export type ConnectionStatus = "connected" | "reconnecting" | "closed";

/** The health of one room's socket: whether it is up, how fast it is, and why it ended. */
export class Connection {
  status: ConnectionStatus = "connected";
  endReason: EndReason | null = null;
  pingMs = 0;
  kilobytesPerSecond = 0;
  private bytes = 0;
  private countedAt = performance.now();
  private silentSeconds = 0;
  private droppedAt = 0;
  private placeIsGone = false;
  private readonly timer = setInterval(() => this.everySecond(), 1000);

  constructor(private readonly room: Room) {
    // The SDK would not reconnect in a connection's first five seconds, and would give up too soon.
    Object.assign(room.reconnection, { minUptime: 0, maxDelay: MAX_RETRY_MS, maxRetries: Infinity });
    this.countBytes();
    room.onDrop(() => this.noteDrop());
    room.onStateChange(() => {
      if (this.status === "reconnecting") this.status = "connected";
    });
    room.onError((code) => {
      this.placeIsGone ||= code === ErrorCode.MATCHMAKE_EXPIRED;
    });
    room.onLeave((code, text) => this.end(this.placeIsGone ? "placeLost" : endReasonOf(code, text)));
  }

  leave(): void {
    if (this.status === "closed") return;
    this.end(null);
    if (this.room.connection.isOpen) void this.room.leave();
    // A retry may be on its way, or open and not yet read. It must not leave a seat held by nobody.
    this.room.onReconnect(() => void this.room.leave());
  }

  private noteDrop(): void {
    if (this.status !== "connected") return;
    this.status = "reconnecting";
    this.droppedAt = performance.now();
  }

  private end(reason: EndReason | null): void {
    if (this.status === "closed") return;
    this.status = "closed";
    this.endReason = reason;
    this.room.reconnection.enabled = false;
    clearInterval(this.timer);
  }

  private countBytes(): void {
    const { events } = this.room.connection;
    const receive = events.onmessage;
    events.onmessage = (event: MessageEvent<ArrayBuffer>) => {
      this.bytes += event.data.byteLength;
      receive?.(event);
    };
  }

  private everySecond(): void {
    const now = performance.now();
    this.kilobytesPerSecond = this.bytes / (now - this.countedAt);
    // Counted in beats rather than by the clock, which also runs while a tab is frozen.
    this.silentSeconds = this.bytes === 0 && this.status === "connected" ? this.silentSeconds + 1 : 0;
    this.bytes = 0;
    this.countedAt = now;
    if (this.silentSeconds >= SILENT_SECONDS) this.room.connection.close(CloseCode.MAY_TRY_RECONNECT);
    // The next failed retry is then the last.
    if (this.status === "reconnecting" && now - this.droppedAt > RECONNECT_SECONDS * 1000) {
      this.room.reconnection.maxRetries = 0;
    } else this.room.reconnection.maxRetries = Infinity;
    this.room.ping((milliseconds) => {
      this.pingMs = milliseconds;
    });
  }
}
