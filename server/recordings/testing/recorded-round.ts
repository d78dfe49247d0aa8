import type { MatchSetup } from "@nexusfall/shared/content/match";
import { MatchState } from "@nexusfall/shared/protocol/match-state";
import { joinBytes } from "@nexusfall/shared/recording/bytes";
import { endingChunk } from "@nexusfall/shared/recording/chunks";
import type { Header } from "@nexusfall/shared/recording/header";
import { endingOf, type Summary } from "@nexusfall/shared/recording/summary";
import { MatchFlow } from "../../rooms/match-flow.ts";
import { Publisher } from "../../rooms/publisher.ts";
import { Round } from "../../rooms/round.ts";
import { packHeader, packSegment } from "../packing.ts";
import { Recorder } from "../recorder.ts";

/** A round of bots, published and recorded as in a room, but as fast as it is stepped and into memory. */
export class RecordedRound {
  readonly round: Round;
  readonly state: MatchState;
  readonly recorder: Recorder;
  header!: Header;
  private readonly flow: MatchFlow;
  private readonly publisher: Publisher;
  private readonly segments: [Summary, Uint8Array][] = [];
  private winner = -1;

  constructor({ boss, ...setup }: MatchSetup, seed: number) {
    this.round = new Round({ ...setup, boss }, seed);
    this.state = new MatchState().assign({ ...setup, bossName: boss, phase: "playing", running: true });
    this.flow = new MatchFlow(this.state, this.round);
    this.publisher = new Publisher(this.state);
    this.publisher.begin(this.round.world);
    this.recorder = new Recorder(
      this.state,
      "bots",
      () => this.publisher.keyframe(),
      (header) => {
        this.header = header;
        return {
          hasFailed: false,
          add: (summary, body) => this.segments.push([summary, body]),
          end: (winner) => {
            this.winner = winner;
          },
        };
      },
      (error) => {
        throw error;
      },
    );
  }

  get isOver(): boolean {
    return this.state.phase === "over";
  }

  /** All of a tick but the recording. */
  play(): void {
    this.flow.step(new Map());
    this.publisher.publish();
  }

  step(): void {
    this.play();
    this.recorder.record();
  }

  /** Ends the round, if it has not ended. */
  async file(): Promise<Uint8Array> {
    this.recorder.end();
    const chunks = [await packHeader(this.header)];
    for (const [summary, body] of this.segments) chunks.push(await packSegment(summary, body));
    const ending = endingOf(this.segments.map(([summary]) => summary));
    return joinBytes([...chunks, endingChunk({ ...ending, winner: this.winner })]);
  }
}
