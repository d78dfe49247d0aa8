import { TICK_RATE } from "@nexusfall/shared/content/match";

/** A tick is on time if it begins before the next is due. This is that bucket of the histogram. */
const ON_TIME = 'nexusfall_tick_late_seconds_bucket{le="0.033"}';

/** What a server did between two readings. */
export interface Span {
  /** Ticks a second, in each room. */
  tickRate: number;
  tickMs: number;
  /** A share of the ticks that were due, so one that never ran counts as late. */
  onTime: number;
  /** CPU seconds a second, on all threads. */
  cores: number;
  /** Alive in each room: the mean of both readings. */
  units: number;
  bytesASecond: number;
}

/** A server's Prometheus metrics at one moment. */
export class Reading {
  private readonly at = performance.now();
  private readonly series: Map<string, number>;

  constructor(text: string) {
    const lines = [...text.matchAll(/^(\w.*) (\S+)$/gm)];
    this.series = new Map(lines.map(([, name, value]) => [name, Number(value)]));
  }

  get(name: string): number {
    const value = this.series.get(name);
    if (value === undefined) throw new Error(`The server has no metric ${name}.`);
    return value;
  }

  /** The figures for each room are right only if the same rooms were open throughout. */
  since(earlier: Reading): Span {
    const growth = (name: string): number => this.get(name) - earlier.get(name);
    const seconds = (this.at - earlier.at) / 1000;
    // A room with nobody in it runs no ticks, so there are no more that do than there are clients.
    const counts = [this, earlier].flatMap((reading) =>
      ["nexusfall_rooms", "nexusfall_clients"].map((name) => reading.get(name)),
    );
    const rooms = Math.min(...counts);
    const ticks = growth("nexusfall_tick_seconds_count");
    // Each room's latest tick may be due and not yet late.
    const due = Math.max(ticks, rooms * Math.floor(seconds * TICK_RATE - 1));
    return {
      tickRate: ticks / rooms / seconds,
      tickMs: (1000 * growth("nexusfall_tick_seconds_sum")) / ticks,
      onTime: growth(ON_TIME) / due,
      cores: growth("process_cpu_seconds_total") / seconds,
      units: (this.get("nexusfall_units") + earlier.get("nexusfall_units")) / 2 / rooms,
      bytesASecond: growth("nexusfall_sent_bytes_total") / seconds,
    };
  }
}
