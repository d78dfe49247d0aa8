import { setImmediate } from "node:timers/promises";

/** Lets one caller through in each turn of the event loop, so that ticks run between a crowd's arrivals. */
export class Turnstile {
  private last: Promise<void> = Promise.resolve();

  pass(): Promise<void> {
    this.last = this.last.then(() => setImmediate());
    return this.last;
  }
}
