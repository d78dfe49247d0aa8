import { setTimeout as sleep } from "node:timers/promises";
import { decode } from "@colyseus/schema";
import { TICK_RATE } from "@nexusfall/shared/content/match";
import { Random } from "@nexusfall/shared/math/random";
import { CrowdDecoder, isLastPiece } from "@nexusfall/shared/protocol/crowd-codec/decoder";
import { InputFrame } from "@nexusfall/shared/protocol/input";
import { MatchState } from "@nexusfall/shared/protocol/match-state";
import { type JoinOptions, MATCH_ROOM } from "@nexusfall/shared/protocol/matchmaking";
import { KEYFRAME } from "@nexusfall/shared/protocol/messages";
import { toBytes } from "@nexusfall/shared/protocol/utf8";
import { Client, type Room } from "colyseus.js";
import { Play } from "./play.ts";

type MatchRoom = Room<unknown, MatchState>;

/** Any code that Colyseus does not take for leaving on purpose. */
const CONNECTION_LOST = 3000;
const MAX_JOIN_SECONDS = 20;

let arrivals = 0;

/**
 * One real client. To the server all are alike, but only a match's witness decodes what it is sent: the
 * rest read the witness's state, so that one core can run hundreds.
 */
export class Visitor {
  /** What went wrong, for the report. */
  readonly faults: string[] = [];
  patches = 0;
  patchBytes = 0;
  /** The longest wait for a patch, since this was last set to 0. */
  longestWaitMs = 0;
  /** The same by the server's clock, which leaves out any time that this process was too busy to read. */
  longestPauseMs = 0;
  /** When the latest patch was sent, in the room's milliseconds. */
  lastSentAt = Infinity;
  /** Resolves once it has the state and a keyframe of the crowd. */
  private readonly ready: Promise<void>;
  private readonly crowd: CrowdDecoder | null;
  private readonly play = new Play(new Random(arrivals++));
  private lastPatchAt = performance.now();
  private lastFrame = "";
  private inStep = false;
  private leaving = false;

  private constructor(
    readonly room: MatchRoom,
    spectate: boolean,
    private readonly witness?: Visitor,
  ) {
    this.crowd = witness ? null : new CrowdDecoder();
    room.reconnection.enabled = false;
    room.onError((_, message) => this.faults.push(`error: ${message}`));
    for (const talk of ["mark", "say", "answer"]) room.onMessage(talk, () => {});
    room.onStateChange.once(() => room.send(KEYFRAME));
    this.ready = new Promise((resolve, reject) => {
      room.onLeave((code, reason) => {
        if (!this.leaving) this.faults.push(`closed with ${code} ${reason ?? ""}`);
        reject(new Error(`The connection closed with ${code} ${reason ?? ""}`));
      });
      room.onMessage(KEYFRAME, (piece: Uint8Array) => {
        this.inStep = this.crowd?.applyPiece(piece) ?? false;
        if (isLastPiece(piece)) resolve();
      });
    });
    const acting = spectate ? undefined : setInterval(() => this.act(), 1000 / TICK_RATE);
    room.onLeave(() => clearInterval(acting));
    const patch = room.serializer.patch.bind(room.serializer);
    room.serializer.patch = (bytes, cursor) => {
      const changes = witness ? [] : patch(bytes, cursor);
      this.onPatch(bytes);
      return changes;
    };
  }

  static create(url: string, options: JoinOptions): Promise<Visitor> {
    return Visitor.enter(new Client(url).create(MATCH_ROOM, options, MatchState), options);
  }

  static search(url: string, options: JoinOptions): Promise<Visitor> {
    return Visitor.enter(new Client(url).joinOrCreate(MATCH_ROOM, options, MatchState), options);
  }

  static follow(url: string, witness: Visitor, options: JoinOptions): Promise<Visitor> {
    return Visitor.enter(
      new Client(url).joinById(witness.room.roomId, options, MatchState),
      options,
      witness,
    );
  }

  static reconnect(url: string, dropped: Visitor): Promise<Visitor> {
    return Visitor.enter(new Client(url).reconnect(dropped.room.reconnectionToken, MatchState), {});
  }

  private static async enter(
    joining: Promise<MatchRoom>,
    { spectate = false }: JoinOptions,
    witness?: Visitor,
  ): Promise<Visitor> {
    const entering = joining.then(async (room) => {
      const visitor = new Visitor(room, spectate, witness);
      await visitor.ready;
      return visitor;
    });
    const visitor = await Promise.race([entering, sleep(1000 * MAX_JOIN_SECONDS, null, { ref: false })]);
    if (!visitor) throw new Error(`A join had no answer in ${MAX_JOIN_SECONDS} s.`);
    return visitor;
  }

  get state(): MatchState {
    return (this.witness ?? this).room.state;
  }

  get msSincePatch(): number {
    return performance.now() - this.lastPatchAt;
  }

  /** Undefined for a spectator. */
  get heroId(): number | undefined {
    return this.state.players.get(this.room.sessionId)?.heroId;
  }

  leave(): Promise<void> {
    return this.close(() => this.room.leave());
  }

  /** Goes without a word, as a lost connection does. */
  drop(): Promise<void> {
    return this.close(() => this.room.connection.close(CONNECTION_LOST));
  }

  private async close(hangUp: () => void): Promise<void> {
    this.leaving = true;
    if (!this.room.connection.isOpen) return;
    await new Promise((resolve) => {
      this.room.onLeave(resolve);
      hangUp();
    });
  }

  private onPatch(frame: Uint8Array): void {
    const now = performance.now();
    // Colyseus puts the room's milliseconds after the opcode.
    const sentAt = decode.uint32(frame, { offset: 1 });
    this.longestPauseMs = Math.max(this.longestPauseMs, sentAt - this.lastSentAt);
    this.lastSentAt = sentAt;
    this.longestWaitMs = Math.max(this.longestWaitMs, now - this.lastPatchAt);
    this.lastPatchAt = now;
    this.patches++;
    this.patchBytes += frame.length;
    this.checkCrowd();
  }

  private checkCrowd(): void {
    const { crowd: frame, armies } = this.state;
    if (!this.crowd || !frame || frame === this.lastFrame) return;
    this.lastFrame = frame;
    const isTaken = this.crowd.apply(toBytes(frame));
    if (!this.inStep) return;
    this.inStep = isTaken;
    const { alive, slots } = this.crowd.units;
    const decoded = alive.subarray(0, slots).reduce((sum, one) => sum + one, 0);
    if (!this.inStep) this.faults.push("a frame of the crowd came out of sequence");
    else if (decoded !== armies[0] + armies[1]) this.faults.push("the crowd differs from the armies' count");
  }

  private act(): void {
    const { state, heroId, room } = this;
    const hero = heroId === undefined ? undefined : state.heroes[heroId];
    if (!hero || this.leaving) return;
    if (state.phase === "over" && !state.players.get(room.sessionId)?.wantsRematch) room.send("rematch");
    const input = room.input({ type: InputFrame });
    this.play.decide(input.data, state, hero);
    input.send();
  }
}
