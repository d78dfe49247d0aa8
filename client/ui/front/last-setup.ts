import type { BossName } from "@nexusfall/shared/content/bosses/kinds";
import { BOSS_NAMES } from "@nexusfall/shared/content/bosses/kinds";
import {
  ARENA_NAMES,
  DEFAULT_SETUP,
  DIFFICULTY_NAMES,
  type MatchSetup,
  MODE_NAMES,
  SIZE_NAMES,
} from "@nexusfall/shared/content/match";
import { recall, remember } from "../preferences.ts";

export type Settings = Omit<MatchSetup, "boss" | "day">;

export const SETTING_VALUES: { [Name in keyof Settings]: readonly Settings[Name][] } = {
  mode: MODE_NAMES,
  size: SIZE_NAMES,
  arena: ARENA_NAMES,
  difficulty: DIFFICULTY_NAMES,
};

export const FLAGS = ["private", "wait"] as const;

/** All that the create dialog asks. With no boss, they take turns. */
export type CreateOptions = Settings & { boss?: BossName } & Record<(typeof FLAGS)[number], boolean>;

/** Stored as words: each setting's value, and the name of each flag that is on. */
export function rememberSetup(options: CreateOptions): void {
  const words = Object.entries(options).flatMap(([name, value]) => (value === true ? name : value || []));
  remember("setup", words.join(" "));
}

export function recallSetup(): CreateOptions {
  const words = recall("setup")?.split(" ") ?? [];
  const setting = <Name extends keyof Settings>(name: Name): Settings[Name] =>
    SETTING_VALUES[name].find((value) => words.includes(value)) ?? (DEFAULT_SETUP as Settings)[name];
  return {
    mode: setting("mode"),
    size: setting("size"),
    arena: setting("arena"),
    difficulty: setting("difficulty"),
    boss: BOSS_NAMES.find((name) => words.includes(name)),
    private: words.includes("private"),
    wait: words.includes("wait"),
  };
}
