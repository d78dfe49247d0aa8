import type { Socket } from "node:net";
import { TICK_RATE } from "@nexusfall/shared/content/match";
import { InputFrame } from "@nexusfall/shared/protocol/input";
import { KEYFRAME } from "@nexusfall/shared/protocol/messages";
import type { WorldState } from "@nexusfall/shared/protocol/world-state";
import type { Client } from "colyseus";
import { z } from "zod";
import type { World } from "../sim/world.ts";
import { GuardedRoom, socketOf } from "./guarded-room.ts";
import { MAX_QUEUED_INPUTS, sanitizeInput } from "./input-budget.ts";
import { startMetronome } from "./metronome.ts";
import { PatchPairs } from "./patch-pairs.ts";
import { Publisher } from "./publisher.ts";
import type { RoomHost, RoomRequest } from "./room-host.ts";

/** A keyframe is the largest thing that a client can ask for. */
const TICKS_BETWEEN_KEYFRAMES = 10;
const MAX_KEYFRAMES_A_TICK = 25;

/** A room that shows one world at a time, 30 ticks a second. Matches and the Lab differ in `advance`. */
export abstract class WorldRoom<State extends WorldState, Metadata = unknown> extends GuardedRoom<{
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
  private publisher!: Publisher;
  private stopTicking: (() => void) | undefined;
  private busyMs = 0;
  private readonly patchPairs = new PatchPairs();
  private readonly awaitingKeyframe = new Set<Client>();
  private readonly lastKeyframeTick = new WeakMap<Client, number>();
  private readonly bytesCounted = new WeakMap<Client, number>();

  /** One tick's work before the patch: take inputs, and step the world if it is running. */
  protected abstract advance(): void;

  /** Call this first in `onCreate`, then `show`. It throws a refusal if the host has no room. */
  protected open(host: RoomHost, state: State, needs: Pick<RoomRequest, "kind" | "unitLimit">): void {
    this.host = host;
    host.admitRoom({ ...needs, id: this.roomId });
    this.state = state as this["state"];
    this.publisher = new Publisher(state);
    this.onCommand(KEYFRAME, z.undefined(), (client) => this.awaitingKeyframe.add(client));
    // Each tick sends its own patch. The idle timestep only keeps Colyseus from starting a 60 Hz clock.
    this.setTimestep(() => {}, 1000);
    this.patchRate = null;
    this.stopTicking = startMetronome(1000 / TICK_RATE, (lateMs) => this.guardedTick(lateMs));
  }

  /** Starts a new round with this world. */
  protected show(world: World): void {
    this.publisher.begin(world);
  }

  override onDispose(): void {
    if (!this.stopTicking) return;
    this.stopTicking();
    this.patchPairs.flush();
    this.host.roomClosed(this.roomId);
  }

  private guardedTick(lateMs: number): void {
    try {
      this.tick(lateMs);
    } catch (error) {
      this.stopTicking?.();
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
    this.patchPairs.send(this.spectators.map(streamOf), () => this.broadcastPatch());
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
      clients: this.clients.length,
      bytesSent: secondIsUp ? this.bytesSinceLastCount() : 0,
    });
  }

  private bytesSinceLastCount(): number {
    let bytes = 0;
    for (const client of this.clients) {
      const { bytesWritten } = streamOf(client);
      bytes += bytesWritten - (this.bytesCounted.get(client) ?? 0);
      this.bytesCounted.set(client, bytesWritten);
    }
    return bytes;
  }
}

/** The TCP stream under a client's WebSocket. */
function streamOf(client: Client): Socket {
  return (socketOf(client) as unknown as { _socket: Socket })._socket;
}
