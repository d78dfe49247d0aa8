import { TICK_RATE } from "@nexusfall/shared/content/match";
import { InputFrame } from "@nexusfall/shared/protocol/input";
import type { MatchState } from "@nexusfall/shared/protocol/match-state";
import { KEYFRAME } from "@nexusfall/shared/protocol/messages";
import type { Client } from "colyseus";
import { z } from "zod";
import { InputReader } from "../colyseus/inputs.ts";
import { socketOf } from "../colyseus/transport.ts";
import { Recorder } from "../recordings/recorder.ts";
import type { World } from "../sim/world.ts";
import { HostedRoom } from "./hosted-room.ts";
import { MAX_QUEUED_INPUTS, sanitizeInput } from "./input-budget.ts";
import { KeyframeQueue } from "./keyframe-queue.ts";
import { PatchPairs } from "./patch-pairs.ts";
import { Publisher } from "./publisher.ts";
import { scheduler } from "./scheduler.ts";
import { TickTimer } from "./tick-timer.ts";
import type { MatchRoomListing } from "./ticket.ts";

/** A room that shows one world at a time, 30 ticks a second while anyone is connected. */
export abstract class WorldRoom extends HostedRoom<{
  state: MatchState;
  metadata: MatchRoomListing;
  input: InputFrame;
}> {
  override inputs = this.defineInput(InputFrame, {
    tickRate: TICK_RATE,
    bufferMaxSize: MAX_QUEUED_INPUTS,
  });

  /** The clients that steer nothing, to whom a patch may come a tick late. */
  protected spectators: Client[] = [];
  protected recorder!: Recorder;
  private publisher!: Publisher;
  private timer!: TickTimer;
  /** Of the tick that is yet to be sent. */
  private lateMilliseconds = 0;
  private stepMilliseconds = 0;
  private stopTicking: (() => void) | undefined;
  private readonly inputReaders = new WeakMap<Client, InputReader>();
  private readonly patchPairs = new PatchPairs();
  private readonly keyframes = new KeyframeQueue<Client>(
    () => this.publisher.keyframe(),
    (client, piece) => client.sendBytes(KEYFRAME, piece),
  );

  /** One tick's work before the patch: take inputs, and step the world if it is running. */
  protected abstract advance(): void;

  /** Call once, before `show`. */
  protected share(state: MatchState): void {
    this.state = state;
    this.publisher = new Publisher(state);
    this.recorder = new Recorder(
      state,
      this.roomId,
      () => this.publisher.keyframe(),
      (header) => this.host.recordings?.open(header) ?? null,
      (error) => this.host.failed(error, this.roomId),
    );
    this.timer = new TickTimer(state);
    this.onCommand(KEYFRAME, z.undefined(), (client) => this.keyframes.add(client));
  }

  /** Starts a new round with this world. */
  protected show(world: World): void {
    this.publisher.begin(world);
  }

  protected get isTicking(): boolean {
    return this.stopTicking !== undefined;
  }

  /** Call when a client arrives. Ticks stop by themselves once the last has gone. */
  protected startTicking(): void {
    this.stopTicking ??= scheduler.add(
      (lateMs) => this.guard(() => this.tick(lateMs)),
      () => this.guard(() => this.sendTick()),
    );
  }

  protected override takeInput(client: Client, frame: Buffer): void {
    let reader = this.inputReaders.get(client);
    if (!reader) {
      reader = new InputReader(client, sanitizeInput);
      this.inputReaders.set(client, reader);
    }
    reader.read(frame);
  }

  override onDispose(): void {
    this.pause();
    // A room that was refused has none.
    this.recorder?.end();
    super.onDispose();
  }

  private pause(): void {
    this.stopTicking?.();
    this.stopTicking = undefined;
    this.patchPairs.flush();
  }

  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.pause();
      this.fail(error);
    }
  }

  private tick(lateMilliseconds: number): void {
    const started = performance.now();
    this.clock.tick();
    this.advance();
    this.publisher.publish();
    this.recorder.record();
    this.lateMilliseconds = lateMilliseconds;
    this.stepMilliseconds = performance.now() - started;
  }

  private sendTick(): void {
    const { state, lateMilliseconds } = this;
    const started = performance.now();
    this.dropSlowClients();
    const streams = this.spectators.map((client) => socketOf(client).stream);
    this.patchPairs.send(streams, () => this.broadcastPatch());
    this.keyframes.serve(state.tick);

    const milliseconds = this.stepMilliseconds + performance.now() - started;
    this.timer.add(milliseconds);
    this.host.ticked({
      roomId: this.roomId,
      milliseconds,
      lateMilliseconds,
      units: state.armies[0] + state.armies[1],
      players: this.clients.length - this.spectators.length,
      spectators: this.spectators.length,
      bytesSent: state.tick % TICK_RATE === 0 ? this.bytesSinceLastCount() : 0,
    });
    if (this.clients.length === 0) this.pause();
  }
}
