import { BOSS_NAMES, type BossName } from "@nexusfall/shared/content/bosses/kinds";
import { CLASS_NAMES, type ClassName } from "@nexusfall/shared/content/heroes/classes";
import {
  ARENA_NAMES,
  DIFFICULTY_NAMES,
  type MatchSetup,
  MODE_NAMES,
  SIZE_NAMES,
} from "@nexusfall/shared/content/match";

/** Of what is stored and of the saved file. Raise it, and convert the old form, when a field or a name in one changes. */
export const RECORDS_VERSION = 1;

/** The best first. */
export const GRADES = ["S", "A", "B", "C", "D"] as const;
export type Grade = (typeof GRADES)[number];

/** How one round ended for this player. */
export interface MatchRecord extends Pick<MatchSetup, "mode" | "size" | "arena" | "difficulty"> {
  /** The same in every tab and on every device that saw the round end. */
  id: string;
  /** In ISO 8601. */
  endedAt: string;
  boss: BossName;
  /** A daily siege's UTC day, or else empty. */
  daily: string;
  class: ClassName;
  /** False in a siege, which nobody wins. */
  won: boolean;
  seconds: number;
  /** How many of those the player was there for. */
  playedSeconds: number;
  kills: number;
  deaths: number;
  bossDamage: number;
  nexusDamage: number;
  grade: Grade;
  /** The id of its recording, or empty. */
  replay: string;
}

type Check = (value: unknown) => boolean;

const oneOf =
  (values: readonly unknown[]): Check =>
  (value) =>
    values.includes(value);
const matching =
  (pattern: RegExp): Check =>
  (value) =>
    typeof value === "string" && pattern.test(value);
const dateLike =
  (pattern: RegExp): Check =>
  (value) =>
    matching(pattern)(value) && Number.isFinite(Date.parse(value as string));
const isCount: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;

const FIELDS: Record<keyof MatchRecord, Check> = {
  id: matching(/^[\w-]{1,64}$/),
  endedAt: dateLike(/^\d{4}-\d\d-\d\d[T ][\d:.]{8,16}(Z|[+-]\d\d:\d\d)$/),
  mode: oneOf(MODE_NAMES),
  size: oneOf(SIZE_NAMES),
  arena: oneOf(ARENA_NAMES),
  difficulty: oneOf(DIFFICULTY_NAMES),
  boss: oneOf(BOSS_NAMES),
  daily: (value) => value === "" || dateLike(/^\d{4}-\d\d-\d\d$/)(value),
  class: oneOf(CLASS_NAMES),
  won: oneOf([true, false]),
  seconds: isCount,
  playedSeconds: isCount,
  kills: isCount,
  deaths: isCount,
  bossDamage: isCount,
  nexusDamage: isCount,
  grade: oneOf(GRADES),
  replay: matching(/^[\w-]{0,64}$/),
};

/** The record, with no other fields, or else the name of its first field that is missing or wrong. */
export function readRecord(value: unknown): MatchRecord | keyof MatchRecord {
  const given: Record<string, unknown> = Object(value);
  const names = Object.keys(FIELDS) as (keyof MatchRecord)[];
  return (
    names.find((name) => !FIELDS[name](given[name])) ??
    (Object.fromEntries(names.map((name) => [name, given[name]])) as unknown as MatchRecord)
  );
}
