import { english, type Lines } from "./languages/english.ts";

/** By language tag. English comes with the page, so that there is always something to show. */
export const LANGUAGES = {
  en: { name: "English", load: async () => english },
  ko: { name: "한국어", load: async () => (await import("./languages/korean.ts")).korean },
} satisfies Record<string, { name: string; load(): Promise<Lines> }>;

export type Language = keyof typeof LANGUAGES;
