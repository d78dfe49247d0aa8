import { GRADES, type Grade } from "./match-record.ts";

/** The minutes that a siege must be held for each grade but the last. */
const SIEGE_MINUTES = [14, 10, 7, 4];
const FIGURES = ["kills", "bossDamage", "nexusDamage"] as const;

type Score = Record<(typeof FIGURES)[number] | "deaths", number>;

/** What a raid or a versus match is graded on. */
export interface Merits {
  won: boolean;
  /** At least the team's average in one of the figures. */
  share: boolean;
  /** At most one fall. It counts only with `share`, or hiding would earn it. */
  unbowed: boolean;
}

/** `team` includes the player's own score. */
export function meritsOf(won: boolean, own: Score, team: readonly Score[]): Merits {
  const share = FIGURES.some(
    (figure) =>
      own[figure] > 0 && own[figure] * team.length >= team.reduce((sum, score) => sum + score[figure], 0),
  );
  return { won, share, unbowed: share && own.deaths <= 1 };
}

/** From D, a win is two steps and each other merit one. */
export function gradeOf({ won, share, unbowed }: Merits): Grade {
  return GRADES[GRADES.length - 1 - 2 * Number(won) - Number(share) - Number(unbowed)];
}

export function siegeGrade(seconds: number): Grade {
  return GRADES[SIEGE_MINUTES.filter((minutes) => seconds < 60 * minutes).length];
}

/** The next grade up from a siege of this length, if there is one. */
export function nextSiegeGrade(seconds: number): { grade: Grade; seconds: number } | null {
  const next = GRADES.indexOf(siegeGrade(seconds)) - 1;
  return next < 0 ? null : { grade: GRADES[next], seconds: 60 * SIEGE_MINUTES[next] };
}
