import type { Keyframe } from "@nexusfall/shared/protocol/crowd-codec/encoder";

/** A keyframe is the largest thing that a client can ask for. */
const TICKS_BETWEEN_KEYFRAMES = 10;
const MAX_SERVED_AT_ONCE = 25;

/**
 * Those who have asked for the whole crowd, served at a pace that no flood of requests can raise: a piece a
 * tick, encoded once for all who are being served.
 */
export class KeyframeQueue<Asker extends object> {
  private readonly waiting = new Set<Asker>();
  private readonly lastServedAt = new WeakMap<Asker, number>();
  private served: Asker[] = [];
  private pieces: Keyframe = [];

  constructor(
    private readonly takeKeyframe: () => Keyframe,
    private readonly send: (asker: Asker, piece: Uint8Array) => void,
  ) {}

  add(asker: Asker): void {
    this.waiting.add(asker);
  }

  /** Call straight after a patch, so that the next frame of the crowd follows on from the keyframe. */
  serve(tick: number): void {
    if (this.pieces.length === 0) this.begin(tick);
    const piece = this.pieces.shift()?.();
    if (!piece) return;
    for (const asker of this.served) {
      this.send(asker, piece);
      this.lastServedAt.set(asker, tick);
    }
  }

  private begin(tick: number): void {
    this.served = [];
    for (const asker of this.waiting) {
      if (tick - (this.lastServedAt.get(asker) ?? -Infinity) < TICKS_BETWEEN_KEYFRAMES) continue;
      this.waiting.delete(asker);
      if (this.served.push(asker) === MAX_SERVED_AT_ONCE) break;
    }
    if (this.served.length > 0) this.pieces = this.takeKeyframe();
  }
}
