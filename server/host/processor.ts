import { performance } from "node:perf_hooks";
import { setImmediate } from "node:timers/promises";

/** Three periods of a container's CPU quota, and many of the kernel's time slices. */
const PROBE_MS = 300;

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
    const start = processor.read();
    while (performance.now() < start.wall + PROBE_MS) await setImmediate();
    const end = processor.read();
    return Math.min(1, (end.cpu - start.cpu) / (end.wall - start.wall));
  },
};

export type Processor = typeof processor;
