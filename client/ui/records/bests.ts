import { GRADES, type Grade, type MatchRecord } from "./match-record.ts";

/** A result can be a best only if the player was there for this share of its round. */
const MIN_PLAYED = 0.5;

type Setting = Pick<MatchRecord, "mode" | "daily" | "class" | "boss" | "difficulty">;

export interface Best {
  /** The fastest raid that was won, or the longest siege. */
  record: MatchRecord;
  /** The best of any, which may be another match's. */
  grade: Grade;
}

/** Results compete within a contest: a day's siege, a siege by class and difficulty, or a raid by those and its boss. */
export function contestOf(setting: Setting): string {
  const { mode, daily, boss, difficulty } = setting;
  return daily || [mode, setting.class, difficulty, mode === "raid" ? boss : ""].join();
}

export function wasPlayedThrough({ playedSeconds, seconds }: MatchRecord): boolean {
  return playedSeconds >= MIN_PLAYED * seconds;
}

function competes(record: MatchRecord): boolean {
  return wasPlayedThrough(record) && (record.mode === "siege" || (record.mode === "raid" && record.won));
}

/** By contest. Of equal times, the earliest stands. `records` has the latest first. */
export function bestsOf(records: readonly MatchRecord[]): Map<string, Best> {
  const bests = new Map<string, Best>();
  for (const record of records.filter(competes).reverse()) {
    const best = bests.get(contestOf(record)) ?? { record, grade: record.grade };
    if (record.mode === "siege" ? record.seconds > best.record.seconds : record.seconds < best.record.seconds)
      best.record = record;
    if (GRADES.indexOf(record.grade) < GRADES.indexOf(best.grade)) best.grade = record.grade;
    bests.set(contestOf(record), best);
  }
  return bests;
}
