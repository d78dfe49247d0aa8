/**
 * Spreads a periodic job over the ticks: on each, it is the turn of the units `first(tick)`,
 * `first(tick) + ticks` and so on. Every tick then costs the same.
 */
export class Rota {
  readonly ticks: number;
  /** The real time between one unit's turns. */
  readonly seconds: number;

  constructor(interval: number, tickRate: number) {
    this.ticks = Math.max(1, Math.round(interval * tickRate));
    this.seconds = this.ticks / tickRate;
  }

  first(tick: number): number {
    return tick % this.ticks;
  }
}
