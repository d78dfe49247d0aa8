/** A keyframe is the largest thing that a client can ask for. */
const TICKS_BETWEEN_KEYFRAMES = 10;
const MAX_KEYFRAMES_A_TICK = 25;

/** Those who have asked for the whole crowd, served at a pace that no flood of requests can raise. */
export class KeyframeQueue<Asker extends object> {
  private readonly waiting = new Set<Asker>();
  private readonly lastServedAt = new WeakMap<Asker, number>();

  add(asker: Asker): void {
    this.waiting.add(asker);
  }

  /** Call straight after a patch, so that the next frame of the crowd follows on from the keyframe. */
  serve(tick: number, send: (asker: Asker) => void): void {
    let allowed = MAX_KEYFRAMES_A_TICK;
    for (const asker of this.waiting) {
      if (tick - (this.lastServedAt.get(asker) ?? -Infinity) < TICKS_BETWEEN_KEYFRAMES) continue;
      if (allowed-- === 0) return;
      send(asker);
      this.lastServedAt.set(asker, tick);
      this.waiting.delete(asker);
    }
  }
}
