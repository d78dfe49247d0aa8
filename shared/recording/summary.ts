import * as z from "zod/mini";
import { NOBODY } from "../content/events.ts";
import { between, listOf, nameForm, wholeUpTo } from "./figures.ts";
import { headerForm } from "./header.ts";
import { LIMITS } from "./limits.ts";

export const MAX_MOMENTS_IN_SEGMENT = 32;

const tick = wholeUpTo(2 ** 31);
const team = z.int().check(z.gte(-1), z.lte(1));
const units = between(0, 2 ** 16);

/** An event that is worth jumping to. */
const momentForm = z.object({ tick, kind: nameForm, team });
export type Moment = z.infer<typeof momentForm>;

/** Each segment begins with this, unpacked. Together they are the recording's index. */
export const summaryForm = z.object({
  firstTick: tick,
  ticks: z.int().check(z.gte(1), z.lte(LIMITS.ticksInSegment)),
  /** A person had a seat. */
  played: z.boolean(),
  /** Units alive, about once a second. */
  strength: listOf(z.tuple([tick, units, units]), 16),
  moments: listOf(momentForm, MAX_MOMENTS_IN_SEGMENT),
});
export type Summary = z.infer<typeof summaryForm>;

export const endingForm = z.object({
  lastTick: tick,
  /** `NOBODY` if the round was cut short. */
  winner: team,
  played: z.boolean(),
});
export type Ending = z.infer<typeof endingForm>;

/** What is known of a recording without unpacking a segment. One that is running, or truncated, has no ending. */
export const indexForm = z.object({
  version: z.int(),
  header: headerForm,
  segments: listOf(summaryForm, LIMITS.chunks),
  ending: z.nullable(endingForm),
});
export type RecordingIndex = z.infer<typeof indexForm>;

export function lastTickOf(segments: readonly Summary[]): number {
  const last = segments.at(-1);
  return last ? last.firstTick + last.ticks - 1 : 0;
}

/** The ending of a round that was cut short after these segments. */
export function endingOf(segments: readonly Summary[]): Ending {
  return { lastTick: lastTickOf(segments), winner: NOBODY, played: segments.some(({ played }) => played) };
}
