import type { Clock } from "./state.ts";

/** What need not happen in every tick happens about four times a second. */
export function beatSeconds({ tickRate }: Clock): number {
  return Math.round(tickRate / 4) / tickRate;
}

/** `offset` spreads the work of several heroes over the ticks between. */
export function isBeat({ tick, tickRate }: Clock, offset = 0): boolean {
  return (tick + offset) % Math.round(tickRate / 4) === 0;
}
