import { STRENGTH_SAMPLE_SECONDS } from "@nexusfall/shared/protocol/match-state";
import { isMoment } from "@nexusfall/shared/recording/moments";
import type { Summary } from "@nexusfall/shared/recording/summary";
import type { ComponentChildren, ComponentType } from "preact";
import type { MatchLink } from "../net/match-link.ts";
import type { Scene } from "../net/scene.ts";
import { childOf } from "../ui/abort.ts";
import { Replay } from "./replay.ts";
import type { ServerSource } from "./server-source.ts";

/** A spectator's way back into the round, and the bar for it. */
export interface Rewinding {
  replay: Rewind;
  Bar: ComponentType<{ children: ComponentChildren }>;
  isBusy(): boolean;
  /** Call once a frame. */
  update(): void;
}

/** The running round of a spectator who has a socket. It fetches nothing until they look back. */
export class Rewind extends Replay {
  private presentTick = 0;
  private liveStrength: Summary["strength"] = [];
  /** Those seen since the index was last fetched. */
  private readonly liveMoments: Replay["moments"] = [];
  private lookingBack: AbortController | null = null;
  private isIndexFresh = false;

  constructor(
    override readonly source: ServerSource,
    private readonly link: MatchLink,
    private readonly signal: AbortSignal,
  ) {
    super(source);
    this.stayLive();
    signal.addEventListener("abort", () => this.close());
  }

  override get lastTick(): number {
    return Math.max(this.presentTick, this.lastRecordedTick);
  }

  override get strength(): Summary["strength"] {
    return this.liveStrength;
  }

  override get moments(): Replay["moments"] {
    return [...super.moments, ...this.liveMoments.filter(({ tick }) => tick > this.lastRecordedTick + 1)];
  }

  override get hasPresent(): boolean {
    return true;
  }

  /** Its end is the present. */
  override get isAtEnd(): boolean {
    return false;
  }

  override goLive(): void {
    this.stayLive();
  }

  /** Call once a frame, with the socket's scene. Gives the past, or null in the present. */
  lookBack(live: Scene, seconds: number): Scene | null {
    this.observe(live);
    const hasCaughtUp = this.isIndexFresh && this.tick >= this.lastRecordedTick;
    if (hasCaughtUp && !this.isPaused && !this.isBackwards) this.stayLive();
    if (this.isLive) this.tick = this.presentTick;
    const past = !this.isLive && this.isIndexFresh ? this.advance(seconds) : null;
    return this.isLive ? null : past;
  }

  protected override leavePresent(): void {
    if (!this.isLive) return;
    super.leavePresent();
    this.seek(this.tick);
    this.lookingBack = childOf(this.signal);
    const { signal } = this.lookingBack;
    this.source.refresh(signal).then(
      () => {
        this.isIndexFresh = !signal.aborted;
        return this.source.follow(signal);
      },
      () => signal.aborted || this.stayLive(),
    );
  }

  protected override stayLive(): void {
    super.stayLive();
    this.lookingBack?.abort();
    this.isIndexFresh = false;
    this.shown = null;
    this.waitedSeconds = 0;
    this.trouble = null;
    this.playback.close();
  }

  private observe({ time, events }: Scene): void {
    const { recording, blueStrength, redStrength } = this.link.state;
    // The next round may begin while they are still looking at this one.
    if (recording !== this.source.index.header.id) return;
    const tick = Math.round(time * this.tickRate);
    this.presentTick = tick;
    for (const { kind, team } of events) if (isMoment(kind)) this.liveMoments.push({ tick, kind, team });
    if (this.liveStrength.length === redStrength.length) return;
    const ticksApart = STRENGTH_SAMPLE_SECONDS * this.tickRate;
    this.liveStrength = redStrength.map((red, sample) => [sample * ticksApart, blueStrength[sample], red]);
  }
}
