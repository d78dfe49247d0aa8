import { language } from "../ui/text/text.ts";
import { english } from "./words/english.ts";
import { korean } from "./words/korean.ts";

/** What replays say, in the current language. */
export function words(): typeof english {
  return language.value === "ko" ? korean : english;
}
