import { clamp } from "@nexusfall/shared/math/scalar";

/** A slice fits in a frame. Where frames are slow it is a share of the wait for its turn, or the work would starve. */
const SLICE = { minMs: 5, maxMs: 40, shareOfWait: 0.6 };

/** Lets the browser draw and read the network. Unlike a timer, it is not slowed in a hidden tab. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Long work that is done once: ahead of need in slices, or else all at once. It may pause at each `yield`. */
export class SlicedWork<Result> {
  private latest: IteratorResult<void, Result> = { done: false, value: undefined };

  constructor(private readonly steps: Iterator<void, Result>) {}

  get isDone(): boolean {
    return this.latest.done === true;
  }

  finish(): Result {
    while (!this.latest.done) this.latest = this.steps.next();
    return this.latest.value;
  }

  /** For `yield*`, as a part of longer work. */
  *[Symbol.iterator](): Generator<void, Result> {
    while (!this.latest.done) {
      this.latest = this.steps.next();
      if (!this.latest.done) yield;
    }
    return this.latest.value;
  }

  async doInSlices(): Promise<void> {
    let waitedMs = 0;
    while (!this.latest.done) {
      const endMs = performance.now() + clamp(waitedMs * SLICE.shareOfWait, SLICE.minMs, SLICE.maxMs);
      while (!this.latest.done && performance.now() < endMs) this.latest = this.steps.next();
      const pausedAt = performance.now();
      await nextTask();
      waitedMs = performance.now() - pausedAt;
    }
  }
}
