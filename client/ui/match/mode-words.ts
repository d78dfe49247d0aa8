import type { MatchState } from "@nexusfall/shared/protocol/match-state";
import { text } from "../text/text.ts";

/** A match's mode, and the twist of a daily siege. */
export function modeWords({ mode, twist }: MatchState): string[] {
  return twist ? [text.siege.daily, text.siege.twists[twist][0]] : [text.choices[mode]];
}

/** What a player is to do, as a headline and a line beneath it. */
export function goalWords({ mode, twist }: MatchState): string[] {
  return twist ? [text.goals[mode][0], text.siege.twists[twist].join(" · ")] : text.goals[mode];
}
