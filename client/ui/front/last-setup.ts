import {
  ARENA_NAMES,
  DEFAULT_SETUP,
  DIFFICULTY_NAMES,
  type MatchSetup,
  MODE_NAMES,
  SIZE_NAMES,
} from "@nexusfall/shared/content/match";
import { recall, remember } from "../preferences.ts";

export const SETTING_VALUES: { [Name in keyof MatchSetup]: readonly MatchSetup[Name][] } = {
  mode: MODE_NAMES,
  size: SIZE_NAMES,
  arena: ARENA_NAMES,
  difficulty: DIFFICULTY_NAMES,
};

export const FLAGS = ["private", "wait"] as const;

/** All that the create dialog asks. */
export type CreateOptions = MatchSetup & Record<(typeof FLAGS)[number], boolean>;

/** Stored as words: each setting's value, and the name of each flag that is on. */
export function rememberSetup(options: CreateOptions): void {
  const words = Object.entries(options).flatMap(([name, value]) => (value === true ? name : value || []));
  remember("setup", words.join(" "));
}

export function recallSetup(): CreateOptions {
  const words = recall("setup")?.split(" ") ?? [];
  const setting = <Name extends keyof MatchSetup>(name: Name): MatchSetup[Name] =>
    SETTING_VALUES[name].find((value) => words.includes(value)) ?? DEFAULT_SETUP[name];
  return {
    mode: setting("mode"),
    size: setting("size"),
    arena: setting("arena"),
    difficulty: setting("difficulty"),
    private: words.includes("private"),
    wait: words.includes("wait"),
  };
}
