import { setTimeout as sleep } from "node:timers/promises";
import { createContext, Script } from "node:vm";
import type { Random } from "@nexusfall/shared/math/random";

/** Any longer is a hang. */
const PATIENCE_MS = 20_000;
const CALL = new Script("work()");
const CALLER = createContext();

/** One kind of bad input on its way: where its randomness comes from, and how long the answers took. */
export class Trial {
  slowestMs = 0;

  constructor(readonly random: Random) {}

  async time<Answer>(asking: () => Promise<Answer>): Promise<Answer> {
    const began = performance.now();
    const answered = new AbortController();
    const hang = sleep(PATIENCE_MS, null, { signal: answered.signal }).then(() => {
      throw new Error(`no answer in ${PATIENCE_MS} ms`);
    });
    try {
      return await Promise.race([asking(), hang]);
    } finally {
      answered.abort();
      this.slowestMs = Math.max(this.slowestMs, performance.now() - began);
    }
  }

  /** Only a script's timeout can stop a loop that never ends. */
  timeHere(work: () => void): void {
    const began = performance.now();
    CALLER.work = work;
    CALL.runInContext(CALLER, { timeout: PATIENCE_MS });
    this.slowestMs = Math.max(this.slowestMs, performance.now() - began);
  }
}

/** Shares `count` inputs among lanes that run side by side, each sending a batch at a time. */
export async function inBatches<Lane>(
  count: number,
  batchSize: number,
  lanes: Lane[],
  send: (lane: Lane, size: number) => Promise<unknown>,
): Promise<void> {
  // In step, so that a seed always gives each lane the same inputs.
  for (let left = count; left > 0; left -= batchSize * lanes.length) {
    const sizes = lanes.map((_, index) => Math.min(batchSize, left - index * batchSize));
    await Promise.all(lanes.map((lane, index) => sizes[index] > 0 && send(lane, sizes[index])));
  }
}
