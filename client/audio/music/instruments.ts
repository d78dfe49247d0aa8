import { tunedSource } from "../sources.ts";

/** What is played is a sum of partials, through a filter that opens and closes with the note. Times are in seconds. */
interface Instrument {
  /** Each is a wave, its pitch as a multiple of the note's, and its level. Noise has the band round that pitch. */
  partials: readonly (readonly [wave: OscillatorType | "noise", ratio: number, level: number])[];
  attack: number;
  /** It dies away for this long: after the note's end if it `sustains`, and otherwise from its attack. */
  release: number;
  sustains?: boolean;
  /** The filter's highest, as a multiple of the note's pitch. */
  brightness?: number;
  /** A drum has its own pitch, in hertz, and falls to it from `bend` times as high. */
  hertz?: number;
  bend?: number;
  /** In cents. */
  vibrato?: number;
}

// biome-ignore format: a table
export const INSTRUMENTS = {
  strings: { partials: [["sawtooth", 0.996, 0.5], ["sawtooth", 1.004, 0.5]], attack: 0.45, release: 1.1, sustains: true, brightness: 5 },
  cello:   { partials: [["sawtooth", 0.997, 0.5], ["sawtooth", 1.003, 0.5]], attack: 0.012, release: 0.34, brightness: 9 },
  bass:    { partials: [["sine", 1, 0.5], ["sawtooth", 1, 0.8]], attack: 0.015, release: 0.2, sustains: true, brightness: 7 },
  harp:    { partials: [["triangle", 1, 1], ["sine", 2, 0.25]], attack: 0.004, release: 1.3 },
  lute:    { partials: [["sawtooth", 1, 0.6], ["square", 1.004, 0.35]], attack: 0.003, release: 0.55, brightness: 11 },
  horn:    { partials: [["sawtooth", 0.998, 0.55], ["sawtooth", 1.002, 0.45]], attack: 0.07, release: 0.3, sustains: true, brightness: 4.5, vibrato: 7 },
  reed:    { partials: [["square", 1, 0.6], ["sawtooth", 2, 0.15]], attack: 0.035, release: 0.14, sustains: true, brightness: 5, vibrato: 22 },
  flute:   { partials: [["triangle", 1, 1], ["sine", 2, 0.12]], attack: 0.05, release: 0.25, sustains: true, vibrato: 12 },
  bell:    { partials: [["sine", 1, 0.8], ["sine", 2, 0.4], ["sine", 3.01, 0.25], ["sine", 4.17, 0.15]], attack: 0.003, release: 2.4 },
  drum:    { partials: [["sine", 1, 1], ["triangle", 2.3, 0.25], ["noise", 6, 1.2]], attack: 0.003, release: 0.65, hertz: 58, bend: 2.2 },
  tom:     { partials: [["sine", 1, 1], ["noise", 6, 0.6]], attack: 0.002, release: 0.26, hertz: 165, bend: 1.5 },
  snare:   { partials: [["noise", 12, 1.6], ["triangle", 1, 0.4]], attack: 0.002, release: 0.18, hertz: 190 },
  shaker:  { partials: [["noise", 1, 1]], attack: 0.012, release: 0.08, hertz: 6500 },
  cymbal:  { partials: [["noise", 1, 1]], attack: 0.01, release: 2.2, hertz: 5200 },
  anvil:   { partials: [["sine", 1, 0.6], ["sine", 1.47, 0.5], ["sine", 2.76, 0.35], ["noise", 3, 0.3]], attack: 0.002, release: 0.5, hertz: 784 },
} as const satisfies Record<string, Instrument>;

export type InstrumentName = keyof typeof INSTRUMENTS;

export interface Tone {
  instrument: InstrumentName;
  /** On the audio clock. */
  start: number;
  seconds: number;
  hertz: number;
  gain: number;
  pan: number;
}

/** A sound is stopped after this many time constants of its decay, when it is 52 dB down. */
const DECAYS = 6;
const BEND_SECONDS = 0.09;
const VIBRATO = { hertz: 5.3, swellsIn: 0.4 };
const MAX_FILTER_HERTZ = 6000;

/** Gives the node from which the tone will sound. */
export function soundTone(context: BaseAudioContext, noise: AudioBuffer, tone: Tone): AudioNode {
  const instrument: Instrument = INSTRUMENTS[tone.instrument];
  const { attack, release, brightness, bend, vibrato, hertz = tone.hertz } = instrument;
  const { start } = tone;
  const fadesAt = start + Math.max(attack, instrument.sustains ? tone.seconds : 0);
  const sources: AudioScheduledSourceNode[] = [];

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(tone.gain, start + attack)
    .setTargetAtTime(0, fadesAt, release / DECAYS);
  let input: AudioNode = envelope;
  if (brightness) {
    const filter = new BiquadFilterNode(context);
    const open = Math.min(hertz * brightness, MAX_FILTER_HERTZ);
    filter.frequency
      .setValueAtTime(open / 3, start)
      .linearRampToValueAtTime(open, start + attack)
      .linearRampToValueAtTime(open / 2, fadesAt + release / 3);
    filter.connect(envelope);
    input = filter;
  }

  let wobble: GainNode | undefined;
  if (vibrato) {
    wobble = new GainNode(context, { gain: 0 });
    wobble.gain.setTargetAtTime(vibrato, start, VIBRATO.swellsIn);
    sources.push(new OscillatorNode(context, { frequency: VIBRATO.hertz }));
    sources[0].connect(wobble);
  }

  for (const [wave, ratio, level] of instrument.partials) {
    const frequency = hertz * ratio;
    const { source, tuned } = tunedSource(context, noise, wave, frequency);
    if (bend)
      tuned.frequency
        .setValueAtTime(frequency * bend, start)
        .exponentialRampToValueAtTime(frequency, start + BEND_SECONDS);
    wobble?.connect(tuned.detune);
    tuned.connect(new GainNode(context, { gain: level })).connect(input);
    sources.push(source);
  }
  for (const source of sources) {
    source.start(start);
    source.stop(fadesAt + release);
  }
  sources[0].onended = () => envelope.disconnect();
  return envelope;
}
