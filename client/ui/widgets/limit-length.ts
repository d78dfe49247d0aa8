import type { TargetedEvent } from "preact";

/** Cuts a field's text to so many characters, as a reader counts them. Says whether the text is settled. */
export function limitLength(event: TargetedEvent<HTMLInputElement>, maxLength: number): boolean {
  const field = event.currentTarget;
  // Changing the field in the middle of a Korean syllable would break the syllable.
  if (event instanceof InputEvent && event.isComposing) return false;
  const characters = Array.from(new Intl.Segmenter().segment(field.value), ({ segment }) => segment);
  if (characters.length > maxLength) field.value = characters.slice(0, maxLength).join("");
  return true;
}
