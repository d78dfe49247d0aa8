import { TICK_RATE } from "@nexusfall/shared/content/match";
import { approachShare, clamp } from "@nexusfall/shared/math/scalar";

const TICK_MS = 1000 / TICK_RATE;
/** Three seconds of patches. */
const WINDOW = 3 * TICK_RATE;
/** The share of patches that should arrive in time. */
const PUNCTUAL_SHARE = 0.97;
/** Past this, a late patch is a stall and not jitter: buffering against it would only add lag. */
const MAX_JITTER_MS = 200;
/** The boss's spline and the crowd's frames each need one tick beyond the one being drawn towards. */
const MARGIN_TICKS = 2;
/** Further out than this, the clock jumps rather than hurries. */
const JUMP_TICKS = 12;
/** The change of pace for each tick that the clock is out. */
const PACE_GAIN = 0.05;
const PACE_HALF_LIFE = 0.1;

/**
 * The one clock on which everything from the server is drawn, in server ticks. It runs just far enough behind
 * for nearly every patch to be in time, and adapts by easing its pace, so that drawn velocities never step.
 */
export class PlaybackClock {
  tick = 0;
  /** Whether the last `advance` skipped. */
  jumped = false;
  private pace = 1;
  private latestTick = 0;
  private lastNow: number | null = null;
  /** Arrival time less tick time, for each recent patch. */
  private offsets: number[] = [];
  private offset = 0;

  observe(tick: number, nowMs: number): void {
    this.latestTick = tick;
    this.offsets.push(nowMs - tick * TICK_MS);
    if (this.offsets.length > WINDOW) this.offsets.shift();
    const sorted = this.offsets.toSorted((a, b) => a - b);
    this.offset = Math.min(sorted[Math.floor(sorted.length * PUNCTUAL_SHARE)], sorted[0] + MAX_JITTER_MS);
  }

  /** Makes the next `advance` jump. */
  restart(): void {
    this.lastNow = null;
  }

  advance(nowMs: number): void {
    const wanted = Math.min((nowMs - this.offset) / TICK_MS - MARGIN_TICKS, this.latestTick);
    const elapsedMs = Math.max(0, nowMs - (this.lastNow ?? nowMs));
    const coasted = this.tick + (elapsedMs / TICK_MS) * this.pace;
    const error = wanted - coasted;
    this.jumped = this.lastNow === null || Math.abs(error) > JUMP_TICKS || elapsedMs > 1000;
    this.lastNow = nowMs;
    if (this.jumped) {
      this.tick = wanted;
      this.pace = 1;
      return;
    }
    this.tick = Math.min(coasted, this.latestTick);
    const wantedPace = 1 + clamp(error * PACE_GAIN, -0.25, 0.5);
    this.pace += (wantedPace - this.pace) * approachShare(elapsedMs / 1000, PACE_HALF_LIFE);
  }
}
