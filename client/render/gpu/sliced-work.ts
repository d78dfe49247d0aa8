/** Short enough to fit in a frame beside whatever else the page is drawing. */
const SLICE_MS = 5;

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
    while (!this.latest.done) {
      const endMs = performance.now() + SLICE_MS;
      while (!this.latest.done && performance.now() < endMs) this.latest = this.steps.next();
      await nextTask();
    }
  }
}
