import { approachShare, lerp } from "@nexusfall/shared/math/scalar";
import type { Scene } from "../../net/scene.ts";
import { whiteNoise } from "../sources.ts";
import { gainOf, type Synth } from "../synth.ts";
import { soundTone, type Tone } from "./instruments.ts";
import { type Mood, moodOf } from "./mood.ts";
import { LOOP_BARS, tonesOf } from "./score.ts";
import { THEMES, type ThemeName } from "./themes.ts";

/** Tones go to the audio clock this early, so that a slow frame drops none. */
const AHEAD_SECONDS = 0.4;
/** After a pause, a bar begins this soon. */
const START_SECONDS = 0.05;
/** Heat comes at once, and halves in this many seconds, so that a lull does not thin every other bar. */
const COOLING_HALF_LIFE = 5;
/** With no heat, the parts that do play are this much softer too. */
const CALM_GAIN = 0.8;
const HALL = { seconds: 1.6, gain: 0.45 };
const FILTER = { open: 9000, muffled: 450, seconds: 0.25 };

/** Plays the themes bar by bar. A change of theme, tempo or parts waits for the next bar. */
export class Music {
  private readonly input: GainNode;
  private readonly filter: BiquadFilterNode;
  private readonly level: GainNode;
  /** The rest of the bar in hand, the next tone last. */
  private readonly waiting: Tone[] = [];
  private readonly panners = new Map<number, AudioNode>();
  private theme: ThemeName = "march";
  private bar = 0;
  private nextBarAt = 0;
  private heat = 0;
  private lastCallAt = 0;
  private isMuffled = false;

  constructor(private readonly synth: Synth) {
    const { context } = synth;
    this.input = new GainNode(context);
    this.filter = new BiquadFilterNode(context, { frequency: FILTER.open });
    this.level = new GainNode(context);
    this.input.connect(this.filter).connect(this.level).connect(synth.mix);
    this.input
      .connect(new ConvolverNode(context, { buffer: hallEcho(context) }))
      .connect(new GainNode(context, { gain: HALL.gain }))
      .connect(this.filter);
  }

  set volume(volume: number) {
    this.level.gain.value = gainOf(volume);
  }

  /** Call it every frame in which the world moves. Without calls the music rings out and waits. */
  follow(scene: Scene, fury: number): void {
    const { context, noise } = this.synth;
    const now = context.currentTime;
    const mood = moodOf(scene, fury);
    this.heat = Math.max(
      mood.heat,
      this.heat * (1 - approachShare(now - this.lastCallAt, COOLING_HALF_LIFE)),
    );
    this.lastCallAt = now;
    this.muffle(mood.isMuffled, now);
    if (this.nextBarAt < now + AHEAD_SECONDS)
      this.beginBar(mood, Math.max(this.nextBarAt, now + START_SECONDS));
    while ((this.waiting.at(-1)?.start ?? Infinity) < now + AHEAD_SECONDS) {
      const tone = this.waiting.pop() as Tone;
      if (tone.start >= now) soundTone(context, noise, tone).connect(this.pannerAt(tone.pan));
    }
  }

  private beginBar({ theme: name, pace }: Mood, start: number): void {
    if (name !== this.theme) this.bar = 0;
    this.theme = name;
    const theme = THEMES[name];
    const seconds = theme.barSeconds / pace;
    const swell = lerp(CALM_GAIN, 1, this.heat);
    for (const part of theme.parts.filter(({ from }) => from <= this.heat))
      this.waiting.push(...tonesOf(theme, { ...part, gain: swell * part.gain }, this.bar, start, seconds));
    this.waiting.sort((a, b) => b.start - a.start);
    this.bar = (this.bar + 1) % LOOP_BARS;
    this.nextBarAt = start + seconds;
  }

  private pannerAt(pan: number): AudioNode {
    const known = this.panners.get(pan);
    if (known) return known;
    const panner = new StereoPannerNode(this.synth.context, { pan });
    panner.connect(this.input);
    this.panners.set(pan, panner);
    return panner;
  }

  private muffle(isMuffled: boolean, now: number): void {
    if (isMuffled === this.isMuffled) return;
    this.isMuffled = isMuffled;
    this.filter.frequency.setTargetAtTime(isMuffled ? FILTER.muffled : FILTER.open, now, FILTER.seconds);
  }
}

/** Noise that dies away is how a hall answers a click. */
function hallEcho({ sampleRate }: BaseAudioContext): AudioBuffer {
  const length = Math.round(HALL.seconds * sampleRate);
  const echo = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
  for (const channel of [0, 1]) {
    const samples = whiteNoise(length, 2 + channel).map(
      (sample, index) => sample * (1 - index / length) ** 3,
    );
    echo.copyToChannel(samples, channel);
  }
  return echo;
}
