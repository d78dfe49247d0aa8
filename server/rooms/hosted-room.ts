import type { Refusal } from "@nexusfall/shared/protocol/refusals";
import type { Client, RoomOptions } from "colyseus";
import { reserveIn } from "../colyseus/matchmaker.ts";
import { socketOf } from "../colyseus/transport.ts";
import { GuardedRoom } from "./guarded-room.ts";
import type { RoomHost, RoomRequest } from "./room-host.ts";
import type { Booking, Ticket } from "./ticket.ts";

const REVIEW_MILLISECONDS = 500;

/** A room as its process deals with it: admitted, booked, and closed. */
export abstract class HostedRoom<Options extends RoomOptions> extends GuardedRoom<Options> {
  private openedAt: number | null = null;
  private readonly bytesCounted = new WeakMap<Client, number>();

  /** Called twice a second, with or without ticks, for whatever depends on the time. */
  protected abstract review(): void;

  /** Expects the ticket's holder, or says why they cannot come. */
  protected abstract expect(ticket: Ticket): Refusal | null;

  /** Call this first in `onCreate`. It rejects with a refusal if the host has no room. */
  protected async open(host: RoomHost, needs: Pick<RoomRequest, "kind" | "unitLimit">): Promise<void> {
    this.host = host;
    await host.admitRoom({ ...needs, id: this.roomId });
    this.openedAt = performance.now();
    // Rooms send their own patches. With no timestep of ours, Colyseus would then run its clock at 60 Hz.
    this.setTimestep(() => this.review(), REVIEW_MILLISECONDS);
    this.patchRate = null;
  }

  /** Matchmaking calls this, from any process. */
  async book(ticket: Ticket): Promise<Booking> {
    const refusal = this.isClosed ? "matchOver" : this.expect(ticket);
    if (refusal) return { refusal };
    return { reservation: await reserveIn(this, { ...ticket, bookedAt: performance.now() }) };
  }

  /** And this, which frees a person's place, with or without a connection. Says whether that closed the room. */
  release(_personId: string): boolean {
    return false;
  }

  override onBeforeShutdown(): void {
    this.review();
  }

  override onDispose(): void {
    this.isClosed = true;
    if (this.openedAt !== null) this.host.roomClosed(this.roomId);
  }

  protected get secondsOpen(): number {
    return (performance.now() - (this.openedAt ?? performance.now())) / 1000;
  }

  protected bytesSinceLastCount(): number {
    let bytes = 0;
    for (const client of this.clients) {
      const { bytesWritten } = socketOf(client).stream;
      bytes += bytesWritten - (this.bytesCounted.get(client) ?? 0);
      this.bytesCounted.set(client, bytesWritten);
    }
    return bytes;
  }
}
