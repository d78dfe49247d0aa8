import { TICK_RATE } from "@nexusfall/shared/content/match";
import { InputFrame } from "@nexusfall/shared/protocol/input";
import { KEYFRAME } from "@nexusfall/shared/protocol/messages";
import type { Refusal } from "@nexusfall/shared/protocol/refusals";
import type { WorldState } from "@nexusfall/shared/protocol/world-state";
import type { Client } from "colyseus";
import { z } from "zod";
import { reserveIn } from "../colyseus/matchmaker.ts";
import { socketOf } from "../colyseus/transport.ts";
import type { World } from "../sim/world.ts";
import { GuardedRoom } from "./guarded-room.ts";
import { MAX_QUEUED_INPUTS, sanitizeInput } from "./input-budget.ts";
import { PatchPairs } from "./patch-pairs.ts";
import { Publisher } from "./publisher.ts";
import type { RoomHost, RoomRequest } from "./room-host.ts";
import { scheduler } from "./scheduler.ts";
import type { Booking, RoomListing, Ticket } from "./ticket.ts";

/** A keyframe is the largest thing that a client can ask for. */
const TICKS_BETWEEN_KEYFRAMES = 10;
const MAX_KEYFRAMES_A_TICK = 25;

/** A room that shows one world at a time, 30 ticks a second while anyone is connected. */
export abstract class WorldRoom<State extends WorldState, Metadata extends RoomListing> extends GuardedRoom<{
  state: State;
  metadata: Metadata;
  input: InputFrame;
}> {
  // Declared in rooms without players too: with it, Colyseus gives each client its own copy of a patch.
  override inputs = this.defineInput(InputFrame, {
    tickRate: TICK_RATE,
    bufferMaxSize: MAX_QUEUED_INPUTS,
    sanitize: sanitizeInput,
  });

  /** The clients that steer nothing, to whom a patch may come a tick late. */
  protected spectators: Client[] = [];
  /** When the host took the room, or null if it has not. */
  protected openedAt: number | null = null;
  private publisher!: Publisher;
  private stopTicking: (() => void) | undefined;
  private busyMs = 0;
  private readonly patchPairs = new PatchPairs();
  private readonly awaitingKeyframe = new Set<Client>();
  private readonly lastKeyframeTick = new WeakMap<Client, number>();
  private readonly bytesCounted = new WeakMap<Client, number>();

  /** One tick's work before the patch: take inputs, and step the world if it is running. */
  protected abstract advance(): void;

  /** Called once a second, with or without ticks, for whatever depends on the time. */
  protected abstract review(): void;

  /** Expects the ticket's holder, or says why they cannot come. */
  protected abstract expect(ticket: Ticket): Refusal | null;

  /** Call this first in `onCreate`, then `show`. It rejects with a refusal if the host has no room. */
  protected async open(
    host: RoomHost,
    state: State,
    needs: Pick<RoomRequest, "kind" | "unitLimit">,
  ): Promise<void> {
    this.host = host;
    await host.admitRoom({ ...needs, id: this.roomId });
    this.openedAt = performance.now();
    this.state = state as this["state"];
    this.publisher = new Publisher(state);
    this.onCommand(KEYFRAME, z.undefined(), (client) => this.awaitingKeyframe.add(client));
    // Each tick sends its own patch. With no timestep of ours, Colyseus would then run its clock at 60 Hz.
    this.setTimestep(() => this.review(), 1000);
    this.patchRate = null;
  }

  /** Matchmaking calls this, from any process. */
  async book(ticket: Ticket): Promise<Booking> {
    const refusal = this.isClosed ? "matchOver" : this.expect(ticket);
    if (refusal) return { refusal };
    return { reservation: await reserveIn(this, { ...ticket, bookedAt: performance.now() }) };
  }

  /** Frees a person's place, with or without a connection, and says whether that closed the room. */
  release(_personId: string): boolean {
    return false;
  }

  protected get isTicking(): boolean {
    return this.stopTicking !== undefined;
  }

  /** Call when a client arrives. Ticks stop by themselves once the last has gone. */
  protected startTicking(): void {
    this.stopTicking ??= scheduler.add((lateMs) => this.guardedTick(lateMs));
  }

  /** Starts a new round with this world. */
  protected show(world: World): void {
    this.publisher.begin(world);
  }

  override onBeforeShutdown(): void {
    this.review();
  }

  override onDispose(): void {
    this.isClosed = true;
    this.pause();
    if (this.openedAt !== null) this.host.roomClosed(this.roomId);
  }

  private pause(): void {
    this.stopTicking?.();
    this.stopTicking = undefined;
    this.patchPairs.flush();
  }

  private guardedTick(lateMs: number): void {
    try {
      this.tick(lateMs);
      if (this.clients.length === 0) this.pause();
    } catch (error) {
      this.pause();
      this.host.failed(error, this.roomId);
      this.close("matchFailed");
    }
  }

  private tick(lateMilliseconds: number): void {
    const started = performance.now();
    this.clock.tick();
    this.advance();
    this.publisher.publish();
    this.dropSlowClients();
    this.patchPairs.send(
      this.spectators.map((client) => socketOf(client).stream),
      () => this.broadcastPatch(),
    );
    this.sendKeyframes();
    this.report(performance.now() - started, lateMilliseconds);
  }

  /** Straight after a patch, so that the next frame of the crowd follows on from the keyframe. */
  private sendKeyframes(): void {
    const { tick } = this.state;
    let allowed = MAX_KEYFRAMES_A_TICK;
    for (const client of this.awaitingKeyframe) {
      if (tick - (this.lastKeyframeTick.get(client) ?? -Infinity) < TICKS_BETWEEN_KEYFRAMES) continue;
      if (allowed-- === 0) return;
      client.sendBytes(KEYFRAME, this.publisher.keyframe());
      this.lastKeyframeTick.set(client, tick);
      this.awaitingKeyframe.delete(client);
    }
  }

  private report(milliseconds: number, lateMilliseconds: number): void {
    const { state } = this;
    const secondIsUp = state.tick % TICK_RATE === 0;
    this.busyMs += milliseconds;
    if (secondIsUp) {
      state.tickMs = this.busyMs / TICK_RATE;
      this.busyMs = 0;
    }
    this.host.ticked({
      roomId: this.roomId,
      milliseconds,
      lateMilliseconds,
      units: state.armies[0] + state.armies[1],
      players: this.clients.length - this.spectators.length,
      spectators: this.spectators.length,
      bytesSent: secondIsUp ? this.bytesSinceLastCount() : 0,
    });
  }

  private bytesSinceLastCount(): number {
    let bytes = 0;
    for (const client of this.clients) {
      const { bytesWritten } = socketOf(client).stream;
      bytes += bytesWritten - (this.bytesCounted.get(client) ?? 0);
      this.bytesCounted.set(client, bytesWritten);
    }
    return bytes;
  }
}
