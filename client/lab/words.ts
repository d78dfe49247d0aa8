import { language } from "../ui/text/text.ts";
import { english } from "./words/english.ts";
import { korean } from "./words/korean.ts";

/** The Lab's own text, in the current language. It is loaded with the Lab. */
export function words(): typeof english {
  return { en: english, ko: korean }[language.value];
}
