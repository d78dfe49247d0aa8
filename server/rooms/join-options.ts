import { BOSS_NAMES } from "@nexusfall/shared/content/bosses/kinds";
import { CLASS_NAMES } from "@nexusfall/shared/content/heroes/classes";
import { ARENA_NAMES, DIFFICULTY_NAMES, MODE_NAMES, SIZE_NAMES } from "@nexusfall/shared/content/match";
import { TEAM_NAMES } from "@nexusfall/shared/content/teams";
import { type JoinOptions, MAX_NAME_LENGTH, PLAYER_KEY_LENGTH } from "@nexusfall/shared/protocol/matchmaking";
import { z } from "zod";
import { describeFault, refusal } from "./refusal.ts";
import { typedText } from "./typed-text.ts";

export const playerName = typedText(MAX_NAME_LENGTH);

const matchOptions = z
  .strictObject({
    player: z.string().min(PLAYER_KEY_LENGTH.min).max(PLAYER_KEY_LENGTH.max),
    name: playerName,
    class: z.enum(CLASS_NAMES),
    mode: z.enum(MODE_NAMES),
    size: z.enum(SIZE_NAMES),
    arena: z.enum(ARENA_NAMES),
    difficulty: z.enum(DIFFICULTY_NAMES),
    boss: z.enum(BOSS_NAMES),
    daily: z.boolean(),
    private: z.boolean(),
    spectate: z.boolean(),
    wait: z.boolean(),
    team: z.enum(TEAM_NAMES),
    build: z.string().max(64),
  })
  .partial();

/** The day sets these. */
const DAILY_SETTINGS = ["size", "arena", "difficulty", "boss"] as const;

const labOptions = matchOptions.pick({ build: true });

/** Throws a refusal that names the option at fault. */
export function parseJoinOptions(options: unknown, kind: "match" | "lab" = "match"): JoinOptions {
  const parsed = (kind === "lab" ? labOptions : matchOptions).safeParse(options);
  if (!parsed.success) throw refusal("badOptions", describeFault(parsed.error));
  const chosen: JoinOptions = parsed.data;
  const clash = (chosen.mode ?? "siege") === "siege" ? DAILY_SETTINGS.find((name) => chosen[name]) : "mode";
  if (chosen.daily && clash) throw refusal("badOptions", `${clash}: cannot be chosen in the daily siege`);
  return chosen;
}
