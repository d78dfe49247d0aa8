import { NOBODY } from "@nexusfall/shared/content/events";
import { ATTACKING } from "@nexusfall/shared/content/units";
import { clamp } from "@nexusfall/shared/math/scalar";
import { distanceToRect, type Rect } from "@nexusfall/shared/math/shapes";
import type { Scene } from "../net/scene.ts";
import { type Cue, CueReader } from "../render/cues.ts";
import { BOSS_VOICES } from "./boss-voices.ts";
import type { Music } from "./music/music.ts";
import { Synth } from "./synth.ts";
import { VOICES, type VoiceName, voiceOf } from "./voices.ts";

/** How far beyond the view a sound fades to nothing. */
const EARSHOT = 10;
/** Other heroes' doings are this loud beside the player's own. */
const OTHERS_GAIN = 0.4;
const WIDEST_PAN = 0.7;
const DIN = { everySeconds: 0.08, fullAtFighters: 120, gain: 0.35 };

/** All that the game sounds like. It is silent until `resume` has been called from a gesture. */
export class Sound {
  private output: { context: AudioContext; synth: Synth } | null = null;
  private level = 0.7;
  private music: Music | null = null;
  private hasAskedForMusic = false;
  private musicLevel = 0;
  /** How thick the fighting in view is, from 0 to 1. */
  private fury = 0;
  private readonly cues = new CueReader();
  private readonly playedAt = new Map<string, number>();
  private worldTime = 0;

  /** Of the effects, from 0 to 1. */
  set volume(volume: number) {
    this.level = clamp(volume, 0, 1);
    if (this.output) this.output.synth.volume = this.level;
  }

  set musicVolume(volume: number) {
    this.musicLevel = clamp(volume, 0, 1);
    if (this.music) this.music.volume = this.musicLevel;
  }

  resume(): void {
    // Web Audio can be turned off.
    if (!globalThis.AudioContext) return;
    if (!this.output) {
      const context = new AudioContext();
      this.output = { context, synth: new Synth(context) };
      this.output.synth.volume = this.level;
    }
    // It is rejected if the context closes before a gesture has allowed it.
    this.output.context.resume().catch(() => {});
  }

  /** Call it once a frame. */
  play(scene: Scene, view: Rect): void {
    for (const cue of this.cues.read(scene)) {
      const pan = clamp((2 * (cue.x - view.x)) / view.width, -1, 1) * WIDEST_PAN;
      this.voice(voiceOf(cue), loudness(cue, scene, view), pan, cue.hero === scene.self?.id);
    }
    if (scene.time !== this.worldTime) {
      if (this.isDue("din", DIN.everySeconds)) this.playDin(scene, view);
      this.playMusic(scene);
    }
    this.worldTime = scene.time;
  }

  /** Draws the ear to a player's mark or message. */
  call(kind: "mark" | "say"): void {
    this.voice(kind, 1, 0);
  }

  /** Answers a key press that did nothing. */
  refuse(): void {
    this.voice("refused", 1, 0);
  }

  result(won: boolean): void {
    this.voice(won ? "victory" : "defeat", 1, 0);
  }

  /** All that is heard, as a stream for a video. Null while the browser allows no sound. */
  capture(): { stream: MediaStream; stop(): void } | null {
    if (this.output?.context.state !== "running") return null;
    const destination = new MediaStreamAudioDestinationNode(this.output.context);
    return { stream: destination.stream, stop: this.output.synth.tap(destination) };
  }

  destroy(): void {
    void this.output?.context.close();
    this.output = null;
  }

  private playDin({ units }: Scene, view: Rect): void {
    let fighters = 0;
    for (let id = 0; id < units.slots; id++) {
      if (!units.alive[id] || units.state[id] !== ATTACKING) continue;
      const across = Math.abs(units.x[id] - view.x) / view.width;
      if (Math.max(across, Math.abs(units.y[id] - view.y) / view.height) < 0.5) fighters++;
    }
    const fury = Math.sqrt(Math.min(fighters / DIN.fullAtFighters, 1));
    this.fury = fury;
    this.output?.synth.swellDin(fury * DIN.gain);
    if (Math.random() < fury * 0.8) this.voice("clash", 0.3 + 0.6 * Math.random(), Math.random() - 0.5);
  }

  /** Its code is fetched when it is first wanted. If that fails, the game goes on without it. */
  private playMusic(scene: Scene): void {
    const { output } = this;
    if (this.musicLevel === 0 || output?.context.state !== "running") return;
    this.music?.follow(scene, this.fury);
    if (this.hasAskedForMusic) return;
    this.hasAskedForMusic = true;
    import("./music/music.ts").then(
      ({ Music }) => {
        if (this.output !== output) return;
        this.music = new Music(output.synth);
        this.music.volume = this.musicLevel;
      },
      () => {},
    );
  }

  /** The player's own sounds rest apart from the others', so that a neighbour's never drowns them. */
  private voice(name: VoiceName, gain: number, pan: number, own = false): void {
    if (gain > 0 && this.level > 0 && this.isDue(own ? `own ${name}` : name, VOICES[name].rest)) {
      this.output?.synth.play(VOICES[name], gain, pan);
    }
  }

  /** Never while suspended: notes would pile up, to be heard all at once. */
  private isDue(key: string, rest: number): boolean {
    if (this.output?.context.state !== "running") return false;
    const now = this.output.context.currentTime;
    if (now - (this.playedAt.get(key) ?? -Infinity) < rest) return false;
    this.playedAt.set(key, now);
    return true;
  }
}

function loudness(cue: Cue, { self }: Scene, view: Rect): number {
  const { carries, personal } = VOICES[voiceOf(cue)];
  if (carries || cue.hero === self?.id) return 1;
  if (personal) return 0;
  const nearness = Math.max(1 - distanceToRect(cue, view) / EARSHOT, 0);
  return nearness * (cue.hero === NOBODY || cue.kind in BOSS_VOICES ? 1 : OTHERS_GAIN);
}
