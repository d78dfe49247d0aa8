import { formatClock } from "../text/format.ts";
import { language, text } from "../text/text.ts";
import type { MatchRecord } from "./match-record.ts";

export function formatDay(utcDay: string): string {
  return new Date(utcDay).toLocaleDateString(language.value, { dateStyle: "medium", timeZone: "UTC" });
}

/** Such as "Victory · Raid · 4:12". */
export function outcomeOf({ mode, daily, won, seconds }: MatchRecord): string {
  const words =
    mode !== "siege"
      ? [won ? text.victory : text.defeat, text.choices[mode]]
      : daily
        ? [text.siege.daily, formatDay(daily)]
        : [text.choices.siege];
  return [...words, formatClock(seconds)].join(" · ");
}

/** Such as "Mage · Wyrm · Hard". */
export function settingOf(record: MatchRecord): string {
  const place = record.mode === "raid" ? text.bosses[record.boss][0] : text.choices[record.arena];
  return [text.classes[record.class][0], place, text.choices[record.difficulty]].join(" · ");
}
