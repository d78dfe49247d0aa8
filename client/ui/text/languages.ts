import { english, type Lines } from "./languages/english.ts";

/** By language tag. English comes with the page, so that there is always something to show. */
export const LANGUAGES = {
  en: { name: "English", load: async () => english },
  ko: { name: "한국어", load: async () => (await import("./languages/korean.ts")).korean },
  ja: { name: "日本語", load: async () => (await import("./languages/japanese.ts")).japanese },
  zh: { name: "简体中文", load: async () => (await import("./languages/chinese.ts")).chinese },
  es: { name: "Español", load: async () => (await import("./languages/spanish.ts")).spanish },
  pt: { name: "Português", load: async () => (await import("./languages/portuguese.ts")).portuguese },
  de: { name: "Deutsch", load: async () => (await import("./languages/german.ts")).german },
  fr: { name: "Français", load: async () => (await import("./languages/french.ts")).french },
} satisfies Record<string, { name: string; load(): Promise<Lines> }>;

export type Language = keyof typeof LANGUAGES;
