/** One swept tone, or a band of noise, that swells and dies away. Pitches are in hertz, times in seconds. */
export interface Note {
  wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  from: number;
  to: number;
  seconds: number;
  gain: number;
  delay?: number;
  /** How long it takes to swell. */
  attack?: number;
}

export interface Voice {
  notes: readonly Note[];
  /** The least time between two playings. */
  rest: number;
  /** Heard from anywhere in the arena, not only in view. */
  carries?: boolean;
  /** Heard only by the player whose hero it concerns. */
  personal?: boolean;
  /** The share by which its pitch wanders from one playing to the next. */
  wander?: number;
}

export function note(
  wave: Note["wave"],
  from: number,
  to: number,
  seconds: number,
  gain: number,
  more = {},
): Note {
  return { wave, from, to, seconds, gain, ...more };
}

/** In hertz, from semitones above A3. */
export function pitchOf(semitones: number): number {
  return 220 * 2 ** (semitones / 12);
}

/** Pitches, in semitones from A3, played one after another. */
export function tune(
  wave: Note["wave"],
  semitones: number[],
  beat: number,
  seconds: number,
  gain: number,
): Note[] {
  return semitones.map((semitone, index) => {
    const pitch = pitchOf(semitone);
    return note(wave, pitch, pitch, seconds, gain, { delay: index * beat, attack: 0.02 });
  });
}

export function boom(seconds: number, gain: number): Note[] {
  return [note("sine", 130, 28, seconds, gain), note("noise", 1100, 60, seconds, gain)];
}
