import { TICK_RATE } from "@nexusfall/shared/content/match";
import { lerp } from "@nexusfall/shared/math/scalar";
import type { Processor, ProcessorReading } from "./processor.ts";

const SAMPLE_MS = 1000;
const BUSY_MEMORY_MS = 3000;
/**
 * What a full battle is taken to cost, in cores, until matches have run. It is what a slow core measured in
 * `npm run bench -- capacity`, and must follow that: a burst of matches is admitted by this alone.
 */
const FIRST_GUESS = 0.06;
/** In seconds of one full battle: how much evidence it takes to move the cost most of the way. */
const COST_MEMORY = 100;
/** Under this many battles, a sample is mostly the process's own upkeep. */
const MIN_SAMPLED_WORK = 0.4;
/** How long a probe of the core holds good. */
const SHARE_MS = 15_000;

/** Measures what this machine can do. Work is counted in full `battle` matches at their peak. */
export class LoadMeter {
  /** CPU seconds a second for one battle, sockets included. */
  private cost = FIRST_GUESS;
  private share = 1;
  private probe: Promise<void> | undefined;
  private probedAt = -Infinity;
  private busy = 0;
  private last: ProcessorReading;
  private workTicks = 0;

  constructor(private readonly machine: Processor) {
    this.last = machine.read();
  }

  /** The share of the last few seconds in which the process had something to do. */
  get busyShare(): number {
    this.sample();
    return this.busy;
  }

  /** How many battles would take all of this process's time. */
  get workPerProcess(): number {
    return this.share / this.cost;
  }

  ticked(work: number): void {
    this.workTicks += work;
    this.sample();
  }

  /** Callers that come during a probe share it. */
  async refreshShare(): Promise<void> {
    if (this.machine.now() - this.probedAt < SHARE_MS) return;
    this.probe ??= this.machine.probeShare().then((share) => {
      this.share = share;
      this.probe = undefined;
      // The probe's own burning of time is no load.
      this.startSample(this.machine.read());
      this.probedAt = this.last.wall;
    });
    await this.probe;
  }

  private sample(): void {
    if (this.probe || this.machine.now() - this.last.wall < SAMPLE_MS) return;
    const reading = this.machine.read();
    const wallMs = reading.wall - this.last.wall;
    const busyMs = reading.busy - this.last.busy;
    this.busy = lerp(this.busy, busyMs / wallMs, 1 - Math.exp(-wallMs / BUSY_MEMORY_MS));

    const workSeconds = this.workTicks / TICK_RATE;
    if (workSeconds >= (MIN_SAMPLED_WORK * wallMs) / 1000) {
      // Busy time includes waiting for the core, and CPU time includes the other threads.
      const spentMs = Math.min(busyMs, reading.cpu - this.last.cpu);
      this.cost = lerp(this.cost, spentMs / 1000 / workSeconds, 1 - Math.exp(-workSeconds / COST_MEMORY));
    }
    this.startSample(reading);
  }

  private startSample(reading: ProcessorReading): void {
    this.last = reading;
    this.workTicks = 0;
  }
}
