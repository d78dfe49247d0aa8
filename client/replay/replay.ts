import { clamp } from "@nexusfall/shared/math/scalar";
import type { MatchState } from "@nexusfall/shared/protocol/match-state";
import { type Fault, RecordingError } from "@nexusfall/shared/recording/fault";
import { momentsIn } from "@nexusfall/shared/recording/moments";
import { lastTickOf, type Summary } from "@nexusfall/shared/recording/summary";
import { ConnectionError } from "../net/ending.ts";
import type { Scene } from "../net/scene.ts";
import { RecordedPlayback, type Shown } from "./recorded-playback.ts";
import type { Source } from "./source.ts";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** A jump to a moment lands this long before it, to show how it came about. */
export const LEAD_IN_SECONDS = 4;
/** A follower aims to have this much left to play as each segment comes. It trims more by playing a little faster. */
const FOLLOWING = { spareSeconds: 0.7, hurry: 1.15, jumpSeconds: 8 };

const JUMP_SECONDS = 0.25;

/** Every jump is a new round to the picture, which so drops the sparks and scars of another time. Rooms count upwards. */
let lastRound = 0;

export type Trouble = Fault | "gone";

export function troubleOf(error: unknown): Trouble {
  if (error instanceof RecordingError) return error.fault;
  return error instanceof ConnectionError ? "gone" : "damaged";
}

/** A recording as it is being watched: where, which way and how fast. */
export class Replay {
  tick: number;
  speed = 1;
  isPaused = false;
  isBackwards = false;
  /** It keeps up with a running round. */
  isLive = false;
  /** For how long the moment that is wanted has not been at hand. */
  waitedSeconds = 0;
  /** Why that moment cannot be shown. */
  trouble: Trouble | null = null;
  shown: Shown | null = null;
  /** These two are all that the HUD reads of a link. There is a state once something has been shown. */
  state!: MatchState;
  readonly sessionId = "viewer";
  protected readonly playback: RecordedPlayback;
  private shownTick = NaN;
  private round = --lastRound;
  private isSeeking = true;
  private knownLastTick = 0;
  private surplusTicks = 0;

  constructor(readonly source: Source) {
    this.playback = new RecordedPlayback(source);
    this.tick = this.firstTick;
  }

  get tickRate(): number {
    return this.source.index.header.tickRate;
  }

  get firstTick(): number {
    return this.source.index.segments[0]?.firstTick ?? 0;
  }

  /** Where the timeline ends. */
  get lastTick(): number {
    return this.lastRecordedTick;
  }

  get strength(): Summary["strength"] {
    return this.source.index.segments.flatMap(({ strength }) => strength);
  }

  get moments(): ReturnType<typeof momentsIn> {
    return momentsIn(this.source.index.segments);
  }

  get hasPresent(): boolean {
    return this.source.isRunning || this.isLive;
  }

  get isAtEnd(): boolean {
    return !this.source.isRunning && this.tick >= this.lastRecordedTick;
  }

  get isPlaying(): boolean {
    return !this.isPaused && (this.isBackwards || !this.isAtEnd);
  }

  /** A jump's segment is on its way, and should come in a moment. */
  get isJumping(): boolean {
    return this.isSeeking && !this.trouble && this.waitedSeconds < JUMP_SECONDS;
  }

  protected get lastRecordedTick(): number {
    return lastTickOf(this.source.index.segments);
  }

  seek(tick: number): void {
    this.leavePresent();
    this.tick = clamp(tick, this.firstTick, this.lastTick);
    this.isSeeking = true;
  }

  skip(seconds: number): void {
    this.seek(this.tick + seconds * this.tickRate);
  }

  /** Pauses, one tick on or back. */
  step(way: number): void {
    this.leavePresent();
    this.isPaused = true;
    this.tick = clamp(Math.round(this.tick) + way, this.firstTick, this.lastTick);
  }

  /** To just before the next moment on the timeline, or the last. */
  jumpToMoment(way: number): void {
    const starts = this.moments.map(({ tick }) => tick - LEAD_IN_SECONDS * this.tickRate);
    // Going back while it plays, the moment that was just jumped to is passed over.
    const before = this.tick - (this.isPaused ? 1 : 2 * this.tickRate);
    const start =
      way > 0 ? starts.find((tick) => tick > this.tick + 1) : starts.findLast((tick) => tick < before);
    if (start !== undefined || way < 0) this.seek(start ?? 0);
  }

  togglePause(): void {
    this.leavePresent();
    if (this.isPlaying) this.isPaused = true;
    else this.play(false);
  }

  toggleBackwards(): void {
    this.leavePresent();
    this.play(!(this.isBackwards && this.isPlaying));
  }

  setSpeed(speed: number): void {
    if (speed < 1) this.leavePresent();
    if (!this.isLive) this.speed = speed;
  }

  /** One step slower or faster. */
  changeSpeed(way: number): void {
    this.setSpeed(SPEEDS[SPEEDS.indexOf(this.speed) + way] ?? this.speed);
  }

  goLive(): void {
    if (this.hasPresent && !this.isLive) this.catchUp();
  }

  /** To the newest segment. */
  catchUp(): void {
    this.seek(this.source.index.segments.at(-1)?.firstTick ?? 0);
    this.stayLive();
  }

  /** Call once a frame. Null until there is something to show. */
  advance(seconds: number): Scene | null {
    if (this.source.index.segments.length === 0) return null;
    const pace = this.paceFor(seconds);
    const step = this.isSeeking ? 0 : pace * seconds * this.tickRate;
    const wanted = clamp(this.tick + step, this.firstTick, this.lastRecordedTick);
    try {
      const isReady = this.playback.prepare(wanted, this.isBackwards ? -this.speed : this.speed);
      const isStarved = this.source.isRunning && step > 0 && wanted === this.tick;
      this.waitedSeconds = isReady && !isStarved ? 0 : this.waitedSeconds + seconds;
      this.trouble = null;
      if (isReady) return this.show(wanted, seconds);
    } catch (error) {
      this.trouble = troubleOf(error);
      this.tick = wanted;
      this.isSeeking = true;
    }
    return this.hold();
  }

  close(): void {
    this.playback.close();
  }

  protected leavePresent(): void {
    this.isLive = false;
  }

  protected stayLive(): void {
    Object.assign(this, { isLive: true, isPaused: false, isBackwards: false, speed: 1 });
    this.knownLastTick = this.lastRecordedTick;
    this.surplusTicks = 0;
  }

  /** The last picture, standing still. */
  protected hold(): Scene | null {
    if (!this.shown) return null;
    const scene = { ...this.shown.scene, fired: [], bursts: [], events: [] };
    this.shown = { ...this.shown, scene, phrases: [] };
    return { ...scene, round: this.round, jumped: false, pace: 0 };
  }

  private play(backwards: boolean): void {
    if (!backwards && this.isAtEnd) this.seek(0);
    this.isPaused = false;
    this.isBackwards = backwards;
  }

  private show(tick: number, seconds: number): Scene {
    const jumped = this.isSeeking;
    const moved = jumped ? 0 : tick - this.shownTick;
    this.shown = this.playback.at(tick, tick - moved);
    this.state = this.shown.state;
    if (jumped) this.round = --lastRound;
    this.tick = this.shownTick = tick;
    this.isSeeking = false;
    if (this.isBackwards && tick === this.firstTick)
      Object.assign(this, { isPaused: true, isBackwards: false });
    if (
      moved > 0 &&
      tick === this.lastRecordedTick &&
      this.source.isRunning &&
      !this.isPaused &&
      !this.isLive
    )
      this.stayLive();
    // The last blow's sparks fly on after the world has stopped.
    const pace = moved === 0 ? +this.isAtEnd : moved / this.tickRate / Math.max(seconds, 0.001);
    return { ...this.shown.scene, round: this.round, jumped, pace };
  }

  private paceFor(seconds: number): number {
    if (!this.isLive) return this.isPaused ? 0 : this.isBackwards ? -this.speed : this.speed;
    const { tickRate, lastRecordedTick } = this;
    if (lastRecordedTick > this.knownLastTick) {
      const newestTick = this.source.index.segments.at(-1)?.firstTick ?? 0;
      this.knownLastTick = lastRecordedTick;
      this.surplusTicks = newestTick - this.tick - FOLLOWING.spareSeconds * tickRate;
    }
    if (this.surplusTicks > FOLLOWING.jumpSeconds * tickRate) {
      this.seek(this.tick + this.surplusTicks);
      this.stayLive();
    }
    if (this.surplusTicks <= 0) return 1;
    this.surplusTicks -= (FOLLOWING.hurry - 1) * seconds * tickRate;
    return FOLLOWING.hurry;
  }
}
