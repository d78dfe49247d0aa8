import { z } from "zod";

/** Room for a text whose every character is a joined emoji, but not for towers of combining marks. */
const CODE_UNITS_A_CHARACTER = 12;
/** Controls, lone surrogates, and the marks that would reorder the text around it. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
/** Nothing but spaces, marks with nothing to sit on, fillers and the blank Braille cell. */
const INVISIBLE = /^[\p{Z}\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]*$/u;

const characters = new Intl.Segmenter();

/** What a person typed for others to read, as one clean line. It is empty if nothing in it can be seen. */
export function typedText(maxLength: number): z.ZodType<string> {
  const tooLong = `must be at most ${maxLength} characters`;
  return z
    .string()
    .max(CODE_UNITS_A_CHARACTER * maxLength, tooLong)
    .transform((text) => text.replace(/\s+/g, " ").replace(UNPRINTABLE, "").trim().normalize())
    .transform((text) => (INVISIBLE.test(text) ? "" : text))
    .refine((text) => [...characters.segment(text)].length <= maxLength, tooLong);
}
