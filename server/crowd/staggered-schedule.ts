/**
 * Spreads a periodic job over the ticks: on each, it is the turn of the agents `first(tick)`,
 * `first(tick) + ticks` and so on. Every tick then costs the same.
 */
export class StaggeredSchedule {
  readonly ticks: number;

  constructor(interval: number, tickRate: number) {
    this.ticks = Math.max(1, Math.round(interval * tickRate));
  }

  first(tick: number): number {
    return tick % this.ticks;
  }
}
