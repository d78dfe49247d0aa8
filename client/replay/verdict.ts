import { formatClock } from "../ui/text/format.ts";
import { text } from "../ui/text/text.ts";
import { words } from "./words.ts";

/** How a round ended. A siege is neither won nor lost: its result is its time. */
export function verdictOf(mode: string, winner: number, seconds: number): string {
  if (!(winner in text.teams)) return words().cutShort;
  return mode === "siege" ? text.siege.held(formatClock(seconds)) : text.wins(text.teams[winner]);
}
