import type { BossName } from "@nexusfall/shared/content/bosses/kinds";
import type { Theme } from "./score.ts";

export type ThemeName = BossName | "march";

const MARCH_TUNE = `
  0 - - 4 4 - 3 2 | 2 - - - 0 - . . | 2 - - 4 6 - 5 4 | 3 - - - 1 - . . |
  4 - - 7 7 - 6 4 | 5 - - - 3 - 5 7 | 9 - 7 - 5 - 7 - | 6 - - - - - . . |
  7 - - - 4 - 7 8 | 9 - - - 7 - - - | 9 - 8 - 6 - 4 - | 8 - - - 6 - . . |
  7 - - 9 11 - 9 7 | 10 - - - 7 - 5 - | 7 - 9 - 7 - 5 - | 6 - - - 8 - - .`;

const DRAGON_TUNE = `
  0 - - 4 - - | 7 - - - 8 9 | 9 - - 7 - 5 | 7 - - - - . | 3 - - 7 - - | 10 - - 9 - 7 | 8 - - 6 - 4 | 6 - - - - . |
  11 - - 9 - 7 | 9 8 7 4 - - | 12 - - 9 - 7 | 9 - - - - . | 10 - 9 7 - 5 | 7 - 9 10 - 12 | 11 - - - 10 9 | 8 - - 6 - .`;

const WYRM_TUNE = `
  4 - 5 4 2 1 2 | 0 - - - . 1 2 | 3 - 5 - 3 2 1 | 2 - 1 - 0 - . |
  6 - 8 7 6 5 6 | 3 - - - . 4 5 | 5 4 3 2 1 2 1 | 0 - - - - . . |
  7 - 8 7 9 8 7 | 4 - - - . 5 6 | 8 - 10 - 8 7 5 | 7 - - - 4 - . |
  10 9 8 7 6 7 8 | 6 - - - 3 - . | 5 - 3 - 1 2 1 | 0 - - - - . .`;

const COLOSSUS_TUNE = `
  0 - - - 2 1 | 0 - - - . . | 1 - - - 3 - | 4 - - - . . | 5 - - - 7 5 | 3 - - - 5 3 | 1 - - - 2 1 | 0 - - - - . |
  4 - - - 7 - | 9 - 8 - 7 - | 8 - - - 5 - | 7 - - - . . | 9 - - - 7 - | 10 - 7 - 5 - | 8 - 5 - 3 1 | 0 - - - - .`;

/** The first plays while no boss is awake. Each boss has its own metre, scale and leading voice. */
// biome-ignore format: a score
export const THEMES: Record<ThemeName, Theme> = {
  // Four beats, in D minor.
  march: {
    barSeconds: 2.4, tonic: -7, scale: [0, 2, 3, 5, 7, 8, 10], chords: [0, -2, 2, -1, 0, 3, -2, -1],
    parts: [
      { instrument: "strings", from: 0,    gain: 0.051, followsChords: true, bars: "0+4+9" },
      { instrument: "bass",    from: 0,    gain: 0.042, followsChords: true, octave: -1, bars: "0 - - - - - 0 -" },
      { instrument: "harp",    from: 0,    gain: 0.077, followsChords: true, octave: 1, pan: -0.4, bars: "0 4 7 9 7 4 2 4" },
      { instrument: "drum",    from: 0.2,  gain: 0.168, bars: "x . . o x . . . | x . . o x . o o" },
      { instrument: "snare",   from: 0.35, gain: 0.098, pan: 0.25, bars: "x . o o x . o . x . o o x . . . | x . o o x . o . o o o o x . o ." },
      { instrument: "horn",    from: 0.45, gain: 0.144, octave: 1, pan: 0.1, bars: MARCH_TUNE },
      { instrument: "cello",   from: 0.65, gain: 0.124, followsChords: true, pan: 0.4, bars: "0 . 0 0 4 . 0 0 0 . 0 0 4 . 7 4" },
      { instrument: "flute",   from: 0.8,  gain: 0.051, octave: 2, pan: -0.2, bars: MARCH_TUNE },
      { instrument: "cymbal",  from: 0.8,  gain: 0.1,   bars: "x | . | . | ." },
    ],
  },
  // A gallop in six, in E harmonic minor.
  dragon: {
    barSeconds: 1.4, tonic: -5, scale: [0, 2, 3, 5, 7, 8, 11], chords: [0, 0, -2, -2, 3, 3, 4, 4],
    parts: [
      { instrument: "strings", from: 0,    gain: 0.045, followsChords: true, bars: "0+4+9" },
      { instrument: "bass",    from: 0,    gain: 0.046, followsChords: true, octave: -1, bars: "0 - 0 0 - ." },
      { instrument: "drum",    from: 0,    gain: 0.168, bars: "x . o x . . | x . o x o o" },
      { instrument: "cello",   from: 0,    gain: 0.124, followsChords: true, pan: 0.4, bars: "0 . 0 0 4 . 0 . 0 0 2 ." },
      { instrument: "horn",    from: 0.5,  gain: 0.153, octave: 1, pan: -0.1, bars: DRAGON_TUNE },
      { instrument: "snare",   from: 0.65, gain: 0.105, pan: 0.2, bars: ". . o o o . x . . . o . | . . o o o . x . o o x o" },
      { instrument: "harp",    from: 0.75, gain: 0.056, followsChords: true, octave: 1, pan: -0.5, bars: "0 2 4 7 9 11 14 11 9 7 4 2" },
      { instrument: "horn",    from: 0.85, gain: 0.108, pan: 0.3, bars: DRAGON_TUNE },
      { instrument: "cymbal",  from: 0.85, gain: 0.11,  bars: "x | . | . | ." },
    ],
  },
  // A limp in seven, on the Phrygian dominant scale of C sharp.
  wyrm: {
    barSeconds: 1.75, tonic: -8, scale: [0, 1, 4, 5, 7, 8, 10], chords: [0, 0, 1, 0, -1, -1, 1, 0],
    parts: [
      { instrument: "strings", from: 0,    gain: 0.051, followsChords: true, bars: "0+4+7" },
      { instrument: "bass",    from: 0,    gain: 0.049, followsChords: true, octave: -1, bars: "0 - . 0 0 - -" },
      { instrument: "lute",    from: 0,    gain: 0.104, followsChords: true, pan: -0.4, bars: "0 7 4 7 0 4 2" },
      { instrument: "tom",     from: 0,    gain: 0.12,  pan: 0.3, bars: "x . . o x . . o x . o . o . | x . . o x . . o x o o o x o" },
      { instrument: "reed",    from: 0.5,  gain: 0.096, octave: 1, pan: 0.1, bars: WYRM_TUNE },
      { instrument: "shaker",  from: 0.6,  gain: 0.108, pan: 0.55, bars: "x o o o x o o o x o o o x o" },
      { instrument: "drum",    from: 0.7,  gain: 0.168, bars: "x . . . x . o" },
      { instrument: "flute",   from: 0.85, gain: 0.06,  octave: 2, pan: -0.3, bars: WYRM_TUNE },
      { instrument: "bell",    from: 0.85, gain: 0.049, followsChords: true, octave: 2, bars: "4 | ." },
    ],
  },
  // A slow tread in three, in C Phrygian.
  colossus: {
    barSeconds: 2.4, tonic: -9, scale: [0, 1, 3, 5, 7, 8, 10], chords: [0, 0, 1, 0, -2, 3, 1, 0],
    parts: [
      { instrument: "strings", from: 0,    gain: 0.048, followsChords: true, bars: "0+4+7" },
      { instrument: "bass",    from: 0,    gain: 0.053, followsChords: true, octave: -1, bars: "0 - - - 0 ." },
      { instrument: "drum",    from: 0,    gain: 0.22,  bars: "x . . . x o | x . . o x ." },
      { instrument: "anvil",   from: 0,    gain: 0.064, pan: 0.45, bars: ". x . | . . x . . o" },
      { instrument: "horn",    from: 0.5,  gain: 0.18,  pan: -0.1, bars: COLOSSUS_TUNE },
      { instrument: "cello",   from: 0.65, gain: 0.124, followsChords: true, pan: -0.4, bars: "0 0 0 0 4 4 0 0 7 7 4 4" },
      { instrument: "bell",    from: 0.75, gain: 0.084, followsChords: true, octave: 1, pan: 0.3, bars: "0 | . . 4" },
      { instrument: "horn",    from: 0.85, gain: 0.099, octave: 1, pan: 0.2, bars: COLOSSUS_TUNE },
      { instrument: "cymbal",  from: 0.85, gain: 0.11,  bars: "x | ." },
    ],
  },
};
