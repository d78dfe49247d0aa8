import { ARENA_NAMES, DIFFICULTY_NAMES, MODE_NAMES, SIZE_NAMES } from "@nexusfall/shared/content/match";
import { TEAM_NAMES } from "@nexusfall/shared/content/teams";
import { BUILD_ID } from "@nexusfall/shared/protocol/build-id";
import { type JoinOptions, MAX_NAME_LENGTH } from "@nexusfall/shared/protocol/matchmaking";
import { z } from "zod";
import { describeFault, refusal } from "./refusal.ts";

/** Room for names whose every character is a joined emoji, but not for towers of combining marks. */
const MAX_NAME_CODE_UNITS = 12 * MAX_NAME_LENGTH;
/** Controls, lone surrogates, and the marks that would reorder the text around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;

const characters = new Intl.Segmenter();
const tooLong = `must be at most ${MAX_NAME_LENGTH} characters`;

export const playerName = z
  .string()
  .max(MAX_NAME_CODE_UNITS, tooLong)
  .transform((name) => name.replace(/\s+/g, " ").replace(UNPRINTABLE, "").trim().normalize())
  .refine((name) => [...characters.segment(name)].length <= MAX_NAME_LENGTH, tooLong);

const joinOptions = z
  .strictObject({
    name: playerName,
    mode: z.enum(MODE_NAMES),
    size: z.enum(SIZE_NAMES),
    arena: z.enum(ARENA_NAMES),
    difficulty: z.enum(DIFFICULTY_NAMES),
    private: z.boolean(),
    spectate: z.boolean(),
    wait: z.boolean(),
    team: z.enum(TEAM_NAMES),
    build: z.string().max(64),
  })
  .partial();

/** Throws a refusal that names the option at fault. */
export function parseJoinOptions(options: unknown): JoinOptions {
  // First, since a page of another version may well send other options.
  refuseOtherBuilds(options);
  const parsed = joinOptions.safeParse(options);
  if (!parsed.success) throw refusal("badOptions", describeFault(parsed.error));
  return parsed.data;
}

export function refuseOtherBuilds(options: unknown): void {
  const build = (options as JoinOptions | null)?.build;
  if (BUILD_ID && build && build !== BUILD_ID) throw refusal("newVersion");
}
