import { computed, effect, signal } from "@preact/signals";
import { recall, remember } from "../preferences.ts";
import { english, type Lines } from "./languages/english.ts";
import { LANGUAGES, type Language } from "./languages.ts";

/** A first page waits this long for its language, and is then in English until that comes. */
const PATIENCE_MS = 2000;

const shown = signal<{ language: Language; lines: Lines }>({ language: "en", lines: english });
let wanted: Language = "en";

export const language = computed(() => shown.value.language);
/** The language that was last asked for could not be downloaded. */
export const languageFailed = signal(false);

/** Everything that the game says. Reading an entry reads a signal, so components follow a change of language. */
export const text: Lines = new Proxy(english, {
  get: (_, key) => Reflect.get(shown.value.lines, key),
});

function preferredLanguage(): Language {
  const wishes = [recall("language") ?? "", ...navigator.languages].map((tag) => tag.split("-")[0]);
  return wishes.find((wish): wish is Language => Object.hasOwn(LANGUAGES, wish)) ?? "en";
}

async function show(choice: Language): Promise<void> {
  wanted = choice;
  const lines = await LANGUAGES[choice].load().catch(() => null);
  if (wanted !== choice) return;
  languageFailed.value = !lines;
  if (lines) shown.value = { language: choice, lines };
}

export function chooseLanguage(choice: Language): void {
  remember("language", choice);
  void show(choice);
}

/** Shows the language that was chosen before, or else the browser's. Resolves when a page may be drawn. */
export function startLanguage(): Promise<unknown> {
  effect(() => {
    document.documentElement.lang = language.value;
  });
  // Another tab may have chosen.
  addEventListener("storage", () => preferredLanguage() !== wanted && show(preferredLanguage()));
  return Promise.race([
    show(preferredLanguage()),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
}
