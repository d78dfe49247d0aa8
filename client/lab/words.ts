import { text } from "../ui/text/text.ts";

/** The Lab's own text, in the current language. */
export function words(): typeof text.inLab {
  return text.inLab;
}
