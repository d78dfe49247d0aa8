import { CrowdDecoder } from "@nexusfall/shared/protocol/crowd-codec/decoder";
import { textToFrame } from "@nexusfall/shared/protocol/crowd-codec/frame-text";
import { KEYFRAME } from "@nexusfall/shared/protocol/messages";
import { TICKS_PER_CROWD_FRAME, type WorldState } from "@nexusfall/shared/protocol/world-state";
import type { Room } from "colyseus.js";
import { Connection, type ConnectionStatus } from "./connection.ts";
import { ConnectionError, type EndReason } from "./ending.ts";
import { Playback } from "./playback.ts";
import { PlaybackClock } from "./playback-clock.ts";
import type { Scene } from "./scene.ts";

export interface LinkStats {
  pingMs: number;
  kilobytesPerSecond: number;
  tickMs: number;
}

/** A joined room, seen as a scene for each frame. */
export class WorldLink<State extends WorldState> {
  /** Resolves once there is a whole world to draw. Nothing else may be used before. */
  readonly ready: Promise<this>;
  private readonly connection: Connection;
  private readonly clock = new PlaybackClock();
  private readonly decoder = new CrowdDecoder();
  private playback: Playback | undefined;
  private lastCrowdFrame = "";
  private askedForKeyframe = false;
  private becomeReady!: () => void;

  constructor(readonly room: Room<unknown, State>) {
    this.connection = new Connection(room);
    this.ready = new Promise((resolve, reject) => {
      this.becomeReady = () => resolve(this);
      room.onLeave(() => reject(new ConnectionError(this.endReason ?? "serverGone")));
    });
    room.onStateChange((state) => this.takePatch(state));
    room.onMessage(KEYFRAME, (bytes: Uint8Array) => this.takeKeyframe(bytes));
    room.onReconnect(() => {
      this.askedForKeyframe = false;
    });
  }

  get roomId(): string {
    return this.room.roomId;
  }

  get sessionId(): string {
    return this.room.sessionId;
  }

  /** The latest from the server, and so a little ahead of the scene. */
  get state(): State {
    return this.room.state;
  }

  get status(): ConnectionStatus {
    return this.connection.status;
  }

  get endReason(): EndReason | null {
    return this.connection.endReason;
  }

  get stats(): LinkStats {
    const { pingMs, kilobytesPerSecond } = this.connection;
    return { pingMs, kilobytesPerSecond, tickMs: this.state.tickMs };
  }

  /** Call once a frame. `nowMs` is on the clock of `performance.now()`. */
  sceneAt(nowMs: number, predictedHero: number | null = null): Scene {
    if (!this.playback) throw new Error("The link is not ready.");
    this.clock.advance(nowMs);
    return this.playback.sceneAt(this.clock.tick, this.clock.jumped, predictedHero);
  }

  send(type: string, payload?: unknown): void {
    this.room.send(type, payload);
  }

  onMessage<Payload>(type: string, receive: (payload: Payload) => void): void {
    this.room.onMessage(type, receive);
  }

  onEnd(listener: (reason: EndReason) => void): void {
    this.room.onLeave(() => listener(this.endReason ?? "serverGone"));
  }

  leave(): void {
    this.connection.leave();
  }

  private takePatch(state: State): void {
    this.clock.observe(state.tick, performance.now());
    if (this.playback?.round !== state.round) {
      this.playback = new Playback(state);
      this.clock.restart();
    }
    this.playback.addPatch(state);
    if (!state.crowd || state.crowd === this.lastCrowdFrame) return;
    this.lastCrowdFrame = state.crowd;
    if (this.decoder.apply(textToFrame(state.crowd))) this.takeCrowd(state.tick);
    else if (!this.askedForKeyframe) {
      this.askedForKeyframe = true;
      this.room.send(KEYFRAME);
    }
  }

  private takeKeyframe(bytes: Uint8Array): void {
    const { tick } = this.state;
    this.askedForKeyframe = false;
    this.decoder.apply(bytes);
    this.clock.restart();
    this.takeCrowd(tick - (tick % TICKS_PER_CROWD_FRAME));
  }

  private takeCrowd(tick: number): void {
    this.playback?.addCrowd(tick, this.decoder.units);
    this.becomeReady();
  }
}
