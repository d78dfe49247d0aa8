import { performance } from "node:perf_hooks";
import { setImmediate } from "node:timers/promises";

/** Three periods of a container's CPU quota, and many of the kernel's time slices. */
const PROBE_MS = 300;
const SPIN_MS = 2;
/** Between two readings of the clock, a longer gap is time for which something else had the core. */
const GAP_MS = 0.25;

/** Milliseconds since the process began. */
export interface ProcessorReading {
  wall: number;
  /** Spent on anything but waiting for work, including waiting for a core. */
  busy: number;
  /** Spent on a core, by all threads. */
  cpu: number;
}

/** This process's view of the machine. */
export const processor = {
  now: (): number => performance.now(),

  read(): ProcessorReading {
    const { user, system } = process.cpuUsage();
    return {
      wall: performance.now(),
      busy: performance.eventLoopUtilization().active,
      cpu: (user + system) / 1000,
    };
  },

  /**
   * The share of a core that this process gets when it asks for all of it. A process that mostly sleeps runs at
   * full speed even on a crowded core, so only asking tells. Ticks and requests go on meanwhile.
   */
  async probeShare(): Promise<number> {
    const before = processor.read();
    let askedMs = 0;
    let ranMs = 0;
    for (const end = performance.now() + PROBE_MS; performance.now() < end; await setImmediate()) {
      const start = performance.now();
      let last = start;
      while (last < start + SPIN_MS) {
        const now = performance.now();
        if (now - last < GAP_MS) ranMs += now - last;
        last = now;
      }
      askedMs += last - start;
    }
    const after = processor.read();
    // Our own compiler and collector threads take turns too, most of all in a burst. They will not last.
    const ours = ranMs / askedMs;
    const others = Math.max(0, 1 - (after.cpu - before.cpu) / (after.wall - before.wall));
    return ours / (ours + others);
  },
};

export type Processor = typeof processor;
