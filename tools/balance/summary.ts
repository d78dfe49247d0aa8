// What is said of a lineup's matches.
import { NOBODY } from "@nexusfall/shared/content/events";
import { SUDDEN_DEATH_SECONDS } from "@nexusfall/shared/content/match";
import { BLUE } from "@nexusfall/shared/content/teams";
import { median, sum } from "../report/statistics.ts";
import type { Outcome } from "./match.ts";

type Figure = Exclude<keyof Outcome, "suddenDeath">;

const MIN_GOOD_SECONDS = 300;

/** The table's columns, by heading. */
export const COLUMNS: Record<string, (outcomes: Outcome[]) => string> = {
  Matches: (all) => String(all.length),
  Ended: (all) => percentOf(all, ({ winner }) => winner !== NOBODY),
  "Blue wins": (all) => percentOf(all, ({ winner }) => winner === BLUE),
  "Under 5 min": (all) => percentOf(all, ({ seconds }) => seconds < MIN_GOOD_SECONDS),
  "5 to 8 min": (all) =>
    percentOf(all, ({ seconds }) => seconds >= MIN_GOOD_SECONDS && seconds < SUDDEN_DEATH_SECONDS),
  "Sudden death": (all) => percentOf(all, ({ suddenDeath }) => suddenDeath),
  "Median length": (all) => clock(medianOf(all, "seconds")),
  "Units in minute 1": (all) => String(medianOf(all, "openingPeak")),
  Units: (all) => String(medianOf(all, "units")),
  Waiting: (all) => `${Math.round(medianOf(all, "waiting") * 100)}%`,
  "Front's length": (all) => `${medianOf(all, "frontLength")} u`,
  "Front's travel": (all) => `${Math.round(medianOf(all, "frontTravel") * 100)}%`,
  "Kills a minute": (all) => medianOf(all, "kills").toFixed(0),
  "Falls a minute": (all) => medianOf(all, "deaths").toFixed(2),
  Level: (all) => medianOf(all, "level").toFixed(1),
  "Boss's share of deaths": (all) => `${Math.round(100 * bossShare(all))}%`,
  "Stuns a minute": (all) => stunsAMinute(all).toFixed(1),
};

/** For `--json`. */
export function summaryOf(outcomes: Outcome[]): Record<string, number> {
  return {
    matches: outcomes.length,
    blueWins: outcomes.filter(({ winner }) => winner === BLUE).length,
    ended: outcomes.filter(({ winner }) => winner !== NOBODY).length,
    medianSeconds: Math.round(medianOf(outcomes, "seconds")),
    fallsAMinute: Number(medianOf(outcomes, "deaths").toFixed(2)),
    level: medianOf(outcomes, "level"),
    bossShare: Number(bossShare(outcomes).toFixed(3)),
    stunsAMinute: Number(stunsAMinute(outcomes).toFixed(2)),
  };
}

function totalOf(outcomes: Outcome[], figure: Figure): number {
  return sum(outcomes.map((outcome) => outcome[figure]));
}

function bossShare(outcomes: Outcome[]): number {
  return totalOf(outcomes, "bossKills") / totalOf(outcomes, "unitDeaths") || 0;
}

function stunsAMinute(outcomes: Outcome[]): number {
  return (60 * totalOf(outcomes, "stuns")) / totalOf(outcomes, "bossSeconds") || 0;
}

function percentOf(outcomes: Outcome[], counts: (outcome: Outcome) => boolean): string {
  return `${Math.round((100 * outcomes.filter(counts).length) / outcomes.length)}%`;
}

function medianOf(outcomes: Outcome[], figure: Figure): number {
  return median(outcomes.map((outcome) => outcome[figure]));
}

export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
