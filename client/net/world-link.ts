import { CrowdDecoder } from "@nexusfall/shared/protocol/crowd-codec/decoder";
import { KEYFRAME } from "@nexusfall/shared/protocol/messages";
import { type Refusal, refusalIn } from "@nexusfall/shared/protocol/refusals";
import { toBytes } from "@nexusfall/shared/protocol/utf8";
import { TICKS_PER_CROWD_FRAME, type WorldState } from "@nexusfall/shared/protocol/world-state";
import type { Room } from "colyseus.js";
import { Connection, type ConnectionStatus, type Entrance } from "./connection.ts";
import { ConnectionError, type EndReason } from "./ending.ts";
import { Playback } from "./playback.ts";
import { PlaybackClock } from "./playback-clock.ts";
import type { Scene } from "./scene.ts";

export interface LinkStats {
  pingMs: number;
  kilobytesPerSecond: number;
  tickMs: number;
}

/** A room, seen as a scene for each frame. It joins as soon as it is made, and joins again after a drop. */
export class WorldLink<State extends WorldState> {
  /** Resolves once there is a whole world to draw. Until then, there is no `room`, `state` or scene. */
  readonly ready: Promise<this>;
  /** A new one after each rejoin, as are `state` and `sessionId`. */
  room!: Room<unknown, State>;
  private readonly connection: Connection<State>;
  private readonly receivers: [type: string, receive: (payload: never) => void][] = [];
  private readonly onRefusals: ((refusal: Refusal) => void)[] = [];
  private readonly onRejoins: (() => void)[] = [];
  private readonly onEnds: ((error: ConnectionError) => void)[] = [];
  private clock = new PlaybackClock();
  private decoder = new CrowdDecoder();
  /** It takes the patches, and is drawn once it has a crowd. */
  private newest: Playback | undefined;
  private drawn: Playback | undefined;
  private drawnRoom: Room<unknown, State> | undefined;
  private lastCrowdFrame = "";
  private askedForKeyframe = false;
  private becomeReady!: () => void;

  constructor(entrance: Entrance<State>) {
    this.ready = new Promise((resolve, reject) => {
      this.becomeReady = () => resolve(this);
      this.onEnd(reject);
    });
    this.connection = new Connection(entrance, {
      entered: (room) => this.enter(room),
      ended: (error) => {
        for (const listener of this.onEnds) listener(error);
      },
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

  /** Why joining or reconnecting is taking long. The link goes on trying. */
  get trouble(): EndReason | null {
    return this.connection.trouble;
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
    if (!this.drawn) throw new Error("The link is not ready.");
    this.clock.advance(nowMs);
    return this.drawn.sceneAt(this.clock.tick, this.clock.jumped, predictedHero);
  }

  /** A message is lost if the link is down. */
  send(type: string, payload?: unknown): void {
    if (this.room.connection.isOpen) this.room.send(type, payload);
  }

  onMessage<Payload>(type: string, receive: (payload: Payload) => void): void {
    this.receivers.push([type, receive]);
    this.room?.onMessage(type, receive);
  }

  /** The server has turned down a message, and the link stays up. */
  onRefusal(listener: (refusal: Refusal) => void): void {
    this.onRefusals.push(listener);
  }

  /** A new socket has taken over, and its world can be drawn. */
  onRejoin(listener: () => void): void {
    this.onRejoins.push(listener);
  }

  /** The link has ended by itself, for good. */
  onEnd(listener: (error: ConnectionError) => void): void {
    this.onEnds.push(listener);
  }

  /** Hangs up. A seat is kept, as after any drop. With a reason, `onEnd` is told. */
  close(reason?: EndReason): void {
    this.connection.close(reason ? new ConnectionError(reason) : null);
  }

  protected enter(room: Room<unknown, State>): void {
    this.room = room;
    this.clock = new PlaybackClock();
    this.decoder = new CrowdDecoder();
    this.newest = undefined;
    this.lastCrowdFrame = "";
    this.askedForKeyframe = false;
    for (const [type, receive] of this.receivers) room.onMessage(type, receive);
    room.onMessage(KEYFRAME, (piece: Uint8Array) => this.takePiece(piece));
    room.onError((_code, text = "") => {
      const refusal = refusalIn(text);
      if (refusal) for (const listener of this.onRefusals) listener(refusal);
    });
    // Listeners added during a change are not called for it.
    this.takePatch(room.state);
    room.onStateChange((state) => this.takePatch(state));
  }

  private takePatch(state: State): void {
    this.clock.observe(state.tick, performance.now());
    if (this.newest?.round !== state.round) this.newest = new Playback(state);
    this.newest.addPatch(state);
    if (!state.crowd || state.crowd === this.lastCrowdFrame) return;
    this.lastCrowdFrame = state.crowd;
    if (this.decoder.apply(toBytes(state.crowd))) this.takeCrowd(state.tick);
    else if (!this.askedForKeyframe) {
      this.askedForKeyframe = true;
      this.send(KEYFRAME);
    }
  }

  private takePiece(piece: Uint8Array): void {
    // A keyframe that comes late has undone the crowd too. Asking for another meanwhile would never end.
    this.askedForKeyframe = true;
    if (!this.decoder.applyPiece(piece)) return;
    const { tick } = this.state;
    this.clock.restart();
    this.takeCrowd(tick - (tick % TICKS_PER_CROWD_FRAME));
  }

  private takeCrowd(tick: number): void {
    this.askedForKeyframe = false;
    this.newest?.addCrowd(tick, this.decoder.units);
    if (this.drawn === this.newest) return;
    const hasRejoined = this.drawnRoom !== undefined && this.drawnRoom !== this.room;
    this.drawn = this.newest;
    this.drawnRoom = this.room;
    this.clock.restart();
    this.becomeReady();
    if (hasRejoined) for (const listener of this.onRejoins) listener();
  }
}
