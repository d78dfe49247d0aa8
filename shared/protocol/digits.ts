// Numbers as text. A digit is an ASCII character, which takes one byte of a schema string.
import { clamp } from "../math/scalar.ts";

export const BASE = 128;

/** How many digits a number takes, the least that it can be, and its step. */
interface NumberFormat {
  digits: number;
  min: number;
  step: number;
}

/** A value out of range is written as the nearest that fits. */
export function digitsOf(value: number, { digits, min, step }: NumberFormat): string {
  let steps = clamp(Math.round((value - min) / step), 0, BASE ** digits - 1) | 0;
  let text = "";
  for (let digit = 0; digit < digits; digit++) {
    text = String.fromCharCode(steps % BASE) + text;
    steps = (steps / BASE) | 0;
  }
  return text;
}

/** The text as a run of records, each of which is one number of each format. */
export function readRecords(text: string, formats: readonly NumberFormat[]): number[][] {
  const records: number[][] = [];
  let place = 0;
  function read({ digits, min, step }: NumberFormat): number {
    let steps = 0;
    for (let digit = 0; digit < digits; digit++) steps = steps * BASE + text.charCodeAt(place++);
    return min + steps * step;
  }
  while (place < text.length) records.push(formats.map(read));
  return records;
}
