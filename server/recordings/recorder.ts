import { NOBODY } from "@nexusfall/shared/content/events";
import { TICK_RATE } from "@nexusfall/shared/content/match";
import type { Keyframe } from "@nexusfall/shared/protocol/crowd-codec/encoder";
import type { MatchState } from "@nexusfall/shared/protocol/match-state";
import type { Phrase } from "@nexusfall/shared/protocol/talk";
import { toBytes } from "@nexusfall/shared/protocol/utf8";
import type { Header } from "@nexusfall/shared/recording/header";
import { LIMITS } from "@nexusfall/shared/recording/limits";
import type { Summary } from "@nexusfall/shared/recording/summary";
import { headerOf } from "./header.ts";
import { newRecordingId } from "./ids.ts";
import { SegmentWriter } from "./segment-writer.ts";

/** A keyframe is a quarter of a segment this long. Followers are a segment behind, and a kill loses one. */
const SEGMENT_TICKS = 4 * TICK_RATE;

/** Where one round goes. No call waits or throws. */
export interface RecordingSink {
  /** It takes no more, because the disk has failed it. */
  readonly hasFailed: boolean;
  add(summary: Summary, body: Uint8Array): void;
  /** `winner` is `NOBODY` for a round that was cut short. */
  end(winner: number): void;
}

/** Records each round of one room, from what the room publishes. */
export class Recorder {
  private round: { sink: RecordingSink; segment: SegmentWriter } | null = null;
  private lastRound = NaN;
  private lastCrowd = "";

  constructor(
    private readonly state: MatchState,
    private readonly roomId: string,
    private readonly takeKeyframe: () => Keyframe,
    private readonly openSink: (header: Header) => RecordingSink | null,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Call each tick, once the state has been published. */
  record(): void {
    if (this.state.running) this.guard(() => this.addTick());
  }

  /** One of the set phrases. What people type is never recorded. */
  notePhrase(hero: number, phrase: Phrase): void {
    this.round?.segment.phrases.push({ hero, phrase, time: this.state.time });
  }

  /** Call too when the room closes. */
  end(): void {
    const { round, state } = this;
    this.guard(() => {
      round?.sink.add(round.segment.summary, round.segment.finish());
      round?.sink.end(state.phase === "over" ? state.winner : NOBODY);
    });
    this.round = null;
  }

  /** An error here costs the rest of the recording, and never the match. */
  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.round?.sink.end(NOBODY);
      this.giveUp();
      this.onError(error);
    }
  }

  private giveUp(): void {
    this.round = null;
    this.state.recording = "";
  }

  private addTick(): void {
    const { state } = this;
    const tick = Math.round(state.time * TICK_RATE);
    if (state.round !== this.lastRound) this.begin(tick);
    const { round } = this;
    if (!round) return;
    if (round.sink.hasFailed) {
      this.giveUp();
      return;
    }
    const frame = state.crowd === this.lastCrowd ? null : toBytes(state.crowd);
    this.lastCrowd = state.crowd;
    if (frame && round.segment.summary.ticks >= SEGMENT_TICKS) {
      round.sink.add(round.segment.summary, round.segment.finish());
      round.segment = new SegmentWriter(tick, this.takeKeyframe(), round.segment);
    }
    round.segment.add(state, frame);
    if (state.phase === "over" || state.time >= LIMITS.seconds) this.end();
  }

  private begin(tick: number): void {
    const { state } = this;
    this.lastRound = state.round;
    const id = newRecordingId();
    const segment = new SegmentWriter(tick, this.takeKeyframe());
    const sink = this.openSink(headerOf(state, id, this.roomId));
    state.recording = sink ? id : "";
    this.round = sink && { sink, segment };
  }
}
