import type { Note, Voice } from "./notes.ts";

const SILENT = 0.0001;
/** Above this the square and sawtooth waves are only harsh. */
const BRIGHTEST_HERTZ = 5200;
/** The limiter lets the first instant of a loud sound through. */
const HEADROOM = 0.8;
/** That instant is rounded off: above `knee` it gains at most `room` more, for any input within `range`. */
const SOFT_CLIP = { knee: 0.8, room: 0.4, range: 4, points: 1025 };
const ECHO = { seconds: 0.19, feedback: 0.2 };

/** Plays voices through one volume control, a faint echo and a limiter. */
export class Synth {
  private readonly input: AudioNode;
  private readonly master: GainNode;
  private readonly noise: AudioBuffer;
  private readonly din: GainNode;

  constructor(private readonly context: BaseAudioContext) {
    this.master = new GainNode(context);
    const mellow = new BiquadFilterNode(context, { frequency: BRIGHTEST_HERTZ });
    const limiter = new DynamicsCompressorNode(context, { threshold: -12, knee: 8, ratio: 12 });
    mellow
      .connect(limiter)
      .connect(new GainNode(context, { gain: 1 / SOFT_CLIP.range }))
      .connect(new WaveShaperNode(context, { curve: softClipCurve() }))
      .connect(this.master)
      .connect(context.destination);
    mellow
      .connect(new DelayNode(context, { delayTime: ECHO.seconds }))
      .connect(new GainNode(context, { gain: ECHO.feedback }))
      .connect(mellow);
    this.input = mellow;

    this.noise = new AudioBuffer({ length: 2 * context.sampleRate, sampleRate: context.sampleRate });
    this.noise.copyToChannel(
      Float32Array.from({ length: this.noise.length }, () => Math.random() * 2 - 1),
      0,
    );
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
    // Squared, because a linear slider sounds nearly full for most of its travel.
    this.master.gain.value = volume * volume * HEADROOM;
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

    let source: AudioScheduledSourceNode;
    let tuned: OscillatorNode | BiquadFilterNode;
    if (note.wave === "noise") {
      source = new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
      tuned = new BiquadFilterNode(context, { type: "bandpass" });
      source.connect(tuned);
    } else {
      tuned = new OscillatorNode(context, { type: note.wave });
      source = tuned;
    }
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
