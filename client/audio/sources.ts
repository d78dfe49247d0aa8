import { Random } from "@nexusfall/shared/math/random";

/** Seeded, since an echo that is made of other noise has each note louder or softer. */
export function whiteNoise(length: number, seed = 1): Float32Array<ArrayBuffer> {
  const random = new Random(seed);
  return Float32Array.from({ length }, () => random.between(-1, 1));
}

/** An oscillator, or a band of noise. `source` is to be started, and `tuned` has the pitch and gives the sound. */
export function tunedSource(
  context: BaseAudioContext,
  noise: AudioBuffer,
  wave: OscillatorType | "noise",
  frequency: number,
): { source: AudioScheduledSourceNode; tuned: OscillatorNode | BiquadFilterNode } {
  if (wave !== "noise") {
    const oscillator = new OscillatorNode(context, { type: wave, frequency });
    return { source: oscillator, tuned: oscillator };
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const tuned = new BiquadFilterNode(context, { type: "bandpass", frequency });
  source.connect(tuned);
  return { source, tuned };
}
