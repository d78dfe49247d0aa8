import { EMPTY_MATCH_SECONDS } from "@nexusfall/shared/protocol/matchmaking";
import type { Room } from "colyseus.js";
import { ConnectionError, type EndReason } from "./ending.ts";
import { RoomSocket } from "./room-socket.ts";
import type { Place } from "./server-api.ts";

/** Time is counted in beats of a timer, which stands still while the page is frozen or too busy to read. */
const BEAT_MS = 250;
/** Patches come 30 a second, so this much silence means that the link is down, close event or not. */
const SILENCE_MS = 1250;
/** A request that has vanished says nothing, so the next does not wait for it. */
const ASK_AGAIN_MS = 750;
/** After a drop, the browser's idle connections may be dead too. The first requests use them up, a beat apart. */
const QUICK_ASKS = 4;
const ASK_A_BUSY_SERVER_AGAIN_MS = 2000;
const BOOKING_MS = 4000;
/** A handshake gets this long, and six times what its booking took. It doubles with each that fails. */
const HANDSHAKE_MS = 1250;
const MAX_HANDSHAKE_MS = 15_000;
/** A wait longer than this says what is wrong. */
const PATIENCE_MS = 4000;
/** No empty room waits longer. */
const GIVE_UP_MS = 1000 * EMPTY_MATCH_SECONDS.waiting;

/** Troubles that pass. Any other ends the connection. */
const PASSING: readonly EndReason[] = ["serverGone", "unavailable", "tooFast", "tooManyConnections"];

/** How to get into a room, the first time and every time after. */
export interface Entrance<State> {
  schema: new () => State;
  /** Whether two bookings at once are harmless. They are not if each would open a room. */
  readonly canRepeat: boolean;
  /** Reasons that end only one room, where any new room will do. They never end a connection that has been in. */
  readonly outlives?: readonly EndReason[];
  book(signal: AbortSignal): Promise<Place>;
}

export interface ConnectionEvents<State> {
  /** A new socket has its first state. */
  entered(room: Room<unknown, State>): void;
  ended(error: ConnectionError): void;
}

/**
 *     booking ──► opening ──► connected
 *      ▲  ▲──────────┘            │        a time-out or a lost socket leads back to booking,
 *      └──────────────────────────┘        and a refusal, anywhere, to closed
 */
type Step<State> =
  | { name: "booking"; requests: Map<AbortController, number>; askAt: number; asked: number }
  | { name: "opening"; socket: RoomSocket<State>; deadline: number }
  | { name: "connected" }
  | { name: "closed"; error: ConnectionError | null };

export type ConnectionStatus = "joining" | "connected" | "reconnecting" | "closed";

/** Gets into a room and stays in it, over as many sockets as that takes. */
export class Connection<State> {
  pingMs = 0;
  kilobytesPerSecond = 0;
  private step: Step<State> = { name: "connected" };
  /** The latest socket that got in. A silent one stays open while a place is booked, in case it speaks again. */
  private socket: RoomSocket<State> | undefined;
  private now = 0;
  private heardAt = 0;
  private failedHandshakes = 0;
  private lastFailure: EndReason = "serverGone";
  private outlives({ reason }: ConnectionError): boolean {
    return this.socket !== undefined && (this.entrance.outlives?.includes(reason) ?? false);
  }

  private measuredAt = performance.now();
  private readonly timer = setInterval(() => this.beat(), BEAT_MS);

  constructor(
    private readonly entrance: Entrance<State>,
    private readonly events: ConnectionEvents<State>,
  ) {
    this.startBooking(0);
  }

  get status(): ConnectionStatus {
    const { name } = this.step;
    if (name === "connected" || name === "closed") return name;
    return this.socket ? "reconnecting" : "joining";
  }

  /** Why a wait is taking long. The connection goes on trying. */
  get trouble(): EndReason | null {
    return this.step.name !== "closed" && this.now - this.heardAt > PATIENCE_MS ? this.lastFailure : null;
  }

  get endReason(): EndReason | null {
    return this.step.name === "closed" ? (this.step.error?.reason ?? null) : null;
  }

  close(error: ConnectionError | null = null): void {
    if (this.step.name === "closed") return;
    this.enter({ name: "closed", error });
    this.socket?.close();
    clearInterval(this.timer);
    if (error) this.events.ended(error);
  }

  /** Lets go of whatever the present step is waiting for. */
  private enter(next: Step<State>): void {
    const { step } = this;
    this.step = next;
    if (step.name === "booking") for (const request of step.requests.keys()) request.abort();
    if (step.name === "opening" && step.socket !== this.socket) step.socket.close();
  }

  private beat(): void {
    const { step } = this;
    this.now += BEAT_MS;
    const silentMs = this.now - this.heardAt;
    if (this.now % 1000 === 0) this.measure();
    if (silentMs > GIVE_UP_MS) this.close(new ConnectionError(this.lastFailure));
    else if (step.name === "connected" && silentMs >= SILENCE_MS) this.startBooking(0);
    else if (step.name === "opening" && this.now >= step.deadline) this.startBooking(0);
    else if (step.name === "booking") this.keepAsking(step);
  }

  private startBooking(delayMs: number): void {
    const step: Step<State> = { name: "booking", requests: new Map(), askAt: this.now + delayMs, asked: 0 };
    this.enter(step);
    this.keepAsking(step);
  }

  private keepAsking(step: Step<State> & { name: "booking" }): void {
    const { requests } = step;
    for (const [request, sentAt] of requests) if (this.now - sentAt >= BOOKING_MS) request.abort();
    if (this.now < step.askAt || (requests.size > 0 && !this.entrance.canRepeat)) return;
    const request = new AbortController();
    const sentAt = this.now;
    requests.set(request, sentAt);
    step.askAt = this.now + (this.socket && ++step.asked <= QUICK_ASKS ? BEAT_MS : ASK_AGAIN_MS);
    this.entrance.book(request.signal).then(
      (place) => this.step === step && this.open(place, this.now - sentAt),
      (error: ConnectionError) => {
        requests.delete(request);
        if (this.step !== step || !this.survives(error)) return;
        if (error.reason === "serverGone") this.failedHandshakes = 0;
        else step.askAt = this.now + ASK_A_BUSY_SERVER_AGAIN_MS;
      },
    );
  }

  /** Only ever after a booking: Firefox makes each WebSocket wait longer for every one that has failed to connect. */
  private open(place: Place, bookingMs: number): void {
    this.socket?.close();
    const socket: RoomSocket<State> = new RoomSocket(place, this.entrance.schema, {
      heard: () => this.hear(socket),
      lost: (error) => this.lose(socket, error),
    });
    const allowedMs = (HANDSHAKE_MS + 6 * bookingMs) * 2 ** this.failedHandshakes++;
    this.enter({ name: "opening", socket, deadline: this.now + Math.min(allowedMs, MAX_HANDSHAKE_MS) });
  }

  private hear(socket: RoomSocket<State>): void {
    this.heardAt = this.now;
    if (this.step.name === "connected") return;
    const isNew = socket !== this.socket;
    this.socket = socket;
    this.failedHandshakes = 0;
    this.lastFailure = "serverGone";
    this.enter({ name: "connected" });
    if (isNew) this.events.entered(socket.room);
  }

  private lose(socket: RoomSocket<State>, error: ConnectionError): void {
    const wasIn = socket === this.socket;
    // A room that lets a client go means it, whatever the reason.
    if (wasIn && error.reason !== "serverGone" && !this.outlives(error)) this.close(error);
    else if (this.survives(error) && this.step.name !== "booking") {
      this.startBooking(wasIn ? 0 : Math.min(BEAT_MS * this.failedHandshakes ** 2, PATIENCE_MS));
    }
  }

  private survives(error: ConnectionError): boolean {
    this.lastFailure = error.reason;
    if (!PASSING.includes(error.reason) && !this.outlives(error)) this.close(error);
    return this.step.name !== "closed";
  }

  private measure(): void {
    const { socket } = this;
    const now = performance.now();
    this.kilobytesPerSecond = (socket?.bytesReceived ?? 0) / (now - this.measuredAt);
    this.measuredAt = now;
    if (!socket) return;
    socket.bytesReceived = 0;
    socket.room.ping((milliseconds) => {
      this.pingMs = milliseconds;
    });
  }
}
