import { recall, remember } from "../preferences.ts";
import { english } from "./english.ts";
import { korean } from "./korean.ts";

export const LANGUAGE_NAMES = { en: "English", ko: "한국어" } as const;
export type Language = keyof typeof LANGUAGE_NAMES;

const TEXTS = { en: english, ko: korean };

function preferredLanguage(): Language {
  const wishes = [recall("language") ?? "", ...navigator.languages].map((tag) => tag.split("-")[0]);
  return wishes.find((wish): wish is Language => Object.hasOwn(TEXTS, wish)) ?? "en";
}

export let language = preferredLanguage();

/** Everything that the game says, in the current language. Pages rebuild themselves when it changes. */
export let text = TEXTS[language];
document.documentElement.lang = language;

export function chooseLanguage(choice: Language): void {
  remember("language", choice);
  language = choice;
  text = TEXTS[choice];
  document.documentElement.lang = choice;
}
