import type { Note, Voice } from "./notes.ts";
import { tunedSource, whiteNoise } from "./sources.ts";

const SILENT = 0.0001;
/** Above this the square and sawtooth waves are only harsh. */
const BRIGHTEST_HERTZ = 5200;
/** The limiter lets the first instant of a loud sound through. */
const HEADROOM = 0.8;
/** That instant is rounded off: above `knee` it gains at most `room` more, for any input within `range`. */
const SOFT_CLIP = { knee: 0.8, room: 0.4, range: 4, points: 1025 };
const ECHO = { seconds: 0.19, feedback: 0.2 };

/** Squared, because a linear slider sounds nearly full for most of its travel. */
export function gainOf(volume: number): number {
  return volume * volume;
}

/** Plays voices through a faint echo, a limiter and their volume control. */
export class Synth {
  /** Where the music joins them. Whatever comes in here, what goes out does not clip. */
  readonly mix: AudioNode;
  readonly noise: AudioBuffer;
  private readonly input: AudioNode;
  private readonly level: GainNode;
  private readonly master: GainNode;
  private readonly din: GainNode;

  constructor(readonly context: BaseAudioContext) {
    this.master = new GainNode(context, { gain: HEADROOM });
    this.level = new GainNode(context);
    this.mix = new GainNode(context, { gain: 1 / SOFT_CLIP.range });
    const mellow = new BiquadFilterNode(context, { frequency: BRIGHTEST_HERTZ });
    const limiter = new DynamicsCompressorNode(context, { threshold: -12, knee: 8, ratio: 12 });
    mellow
      .connect(limiter)
      .connect(this.level)
      .connect(this.mix)
      .connect(new WaveShaperNode(context, { curve: softClipCurve() }))
      .connect(this.master)
      .connect(context.destination);
    mellow
      .connect(new DelayNode(context, { delayTime: ECHO.seconds }))
      .connect(new GainNode(context, { gain: ECHO.feedback }))
      .connect(mellow);
    this.input = mellow;

    this.noise = new AudioBuffer({ length: 2 * context.sampleRate, sampleRate: context.sampleRate });
    this.noise.copyToChannel(whiteNoise(this.noise.length), 0);
    this.din = new GainNode(context, { gain: 0 });
    const rumble = new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
    rumble
      .connect(new BiquadFilterNode(context, { frequency: 320 }))
      .connect(this.din)
      .connect(mellow);
    rumble.start();
  }

  /** Sends all that is heard there too, until the returned function is called. */
  tap(destination: AudioNode): () => void {
    this.master.connect(destination);
    return () => this.master.disconnect(destination);
  }

  set volume(volume: number) {
    this.level.gain.value = gainOf(volume);
  }

  /** Swells the rumble of the armies. Unless swelled again it dies away, as it should in a hidden tab. */
  swellDin(gain: number): void {
    const now = this.context.currentTime;
    this.din.gain
      .cancelScheduledValues(now)
      .setTargetAtTime(gain, now, 0.4)
      .setTargetAtTime(0, now + 1, 0.4);
  }

  /** `pan` runs from -1 (left) to 1. */
  play(voice: Voice, gain: number, pan: number): void {
    const panner = new StereoPannerNode(this.context, { pan });
    panner.connect(this.input);
    const pitch = 1 + (voice.wander ?? 0) * (Math.random() * 2 - 1);
    for (const note of voice.notes) this.sound(note, pitch, gain).connect(panner);
  }

  private sound(note: Note, pitch: number, gain: number): AudioNode {
    const { context } = this;
    const start = context.currentTime + (note.delay ?? 0);
    const end = start + note.seconds;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(note.gain * gain, start + (note.attack ?? 0.004))
      .exponentialRampToValueAtTime(note.gain * gain * 0.02 + SILENT, end);

    const { source, tuned } = tunedSource(context, this.noise, note.wave, note.from * pitch);
    tuned.frequency
      .setValueAtTime(note.from * pitch, start)
      .exponentialRampToValueAtTime(note.to * pitch, end);
    source.start(start);
    source.stop(end);
    return tuned.connect(envelope);
  }
}

function softClipCurve(): Float32Array {
  const { knee, room, range, points } = SOFT_CLIP;
  return Float32Array.from({ length: points }, (_, point) => {
    const level = range * ((2 * point) / (points - 1) - 1);
    const over = Math.abs(level) - knee;
    return over <= 0 ? level : Math.sign(level) * (knee + room * Math.tanh(over / room));
  });
}
