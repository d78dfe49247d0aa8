import { pitchOf } from "../notes.ts";
import type { InstrumentName, Tone } from "./instruments.ts";

export interface Part {
  instrument: InstrumentName;
  /** It plays while the fight's heat is at least this. */
  from: number;
  gain: number;
  /** From -1 (left) to 1. */
  pan?: number;
  octave?: number;
  /** Its degrees count from the root of the bar's chord, and not from the tonic. */
  followsChords?: boolean;
  /**
   * Bars, parted by `|`, which repeat. A bar's steps share its time evenly. A step is a degree of the scale, or
   * several joined by `+`. `x` is a drum's stroke and `o` a soft one, `-` holds the last note, and `.` rests.
   */
  bars: string;
}

export interface Theme {
  barSeconds: number;
  /** In semitones: the tonic from A3, and the scale's degrees from the tonic. */
  tonic: number;
  scale: readonly number[];
  /** The degree that is each bar's root. */
  chords: readonly number[];
  parts: readonly Part[];
}

/** Every theme comes round in this many bars. */
export const LOOP_BARS = 16;
const SOFT = 0.45;

/** What one part plays in a bar of a theme, when that bar begins at `start` and lasts `seconds`. */
export function tonesOf(theme: Theme, part: Part, bar: number, start: number, seconds: number): Tone[] {
  const { instrument, octave = 0, pan = 0 } = part;
  const bars = part.bars.split("|");
  const steps = bars[bar % bars.length].trim().split(/\s+/);
  const root = part.followsChords ? theme.chords[bar % theme.chords.length] : 0;
  const stepSeconds = seconds / steps.length;
  return steps.flatMap((step, index) => {
    if (step === "." || step === "-") return [];
    let length = 1;
    while (steps[index + length] === "-") length++;
    const degrees = step === "x" || step === "o" ? [0] : step.split("+").map(Number);
    return degrees.map((degree) => ({
      instrument,
      pan,
      start: start + index * stepSeconds,
      seconds: length * stepSeconds,
      hertz: pitchOf(semitonesOf(theme, root + degree) + 12 * octave),
      gain: part.gain * (step === "o" ? SOFT : 1),
    }));
  });
}

function semitonesOf({ tonic, scale }: Theme, degree: number): number {
  const octaves = Math.floor(degree / scale.length);
  return tonic + 12 * octaves + scale[degree - octaves * scale.length];
}
