import { effect, type ReadonlySignal, signal } from "@preact/signals";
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

const chosen = signal(preferredLanguage());
export const language: ReadonlySignal<Language> = chosen;

effect(() => {
  document.documentElement.lang = language.value;
});

export function chooseLanguage(choice: Language): void {
  remember("language", choice);
  chosen.value = choice;
}

/** Everything that the game says. Reading an entry reads `language`, so components follow a change of it. */
export const text: typeof english = new Proxy(english, {
  get: (_, key) => Reflect.get(TEXTS[language.value], key),
});
