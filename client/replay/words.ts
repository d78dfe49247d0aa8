import { text } from "../ui/text/text.ts";

/** What replays say, in the current language. */
export function words(): typeof text.inReplay {
  return text.inReplay;
}
