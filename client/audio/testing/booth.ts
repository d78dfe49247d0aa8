import { BOSS_KINDS } from "@nexusfall/shared/content/bosses/kinds";
import type { Scene } from "../../net/scene.ts";
import { addBoss, addHero, emptyScene } from "../../render/testing/staged-battle.ts";
import { Music } from "../music/music.ts";
import { LOOP_BARS } from "../music/score.ts";
import { THEMES, type ThemeName } from "../music/themes.ts";
import { Synth } from "../synth.ts";
import { VOICES } from "../voices.ts";

// This file runs in the page that `openStudio` opens, and gives the music's tests `window.booth`.

const SAMPLE_RATE = 22_050;
const FRAME_SECONDS = 0.1;

interface Fight {
  theme: ThemeName;
  fury?: number;
  stage?: number;
  nexusHealth?: number;
  heroHealth?: number;
}

function sceneOf({ theme, stage = 0, nexusHealth = 1, heroHealth = 1 }: Fight): Scene {
  const scene = emptyScene(undefined, 1);
  scene.self = Object.assign(addHero(scene, 48, 27), { health: heroHealth });
  scene.nexuses[0].health = nexusHealth;
  const kind = BOSS_KINDS.find(({ name }) => name === theme);
  if (kind) Object.assign(addBoss(scene, 58, 27), { kind, stage });
  return scene;
}

/** The left channel of the music at full volume, as frames would drive it. With no fight, the world stands still. */
async function record(
  seconds: number,
  fightAt: (time: number) => Fight | null,
  prepare?: (synth: Synth, music: Music) => void,
): Promise<Float32Array> {
  const context = new OfflineAudioContext(2, Math.round(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const synth = new Synth(context);
  const music = new Music(synth);
  prepare?.(synth, music);
  for (let time = 0; time < seconds - FRAME_SECONDS; time += FRAME_SECONDS) {
    void context.suspend(time).then(() => {
      const fight = fightAt(time);
      if (fight) music.follow(sceneOf(fight), fight.fury ?? 0);
      return context.resume();
    });
  }
  return (await context.startRendering()).getChannelData(0);
}

/** In decibels of full scale, between two times. `step` is the largest change from one sample to the next. */
function measure(samples: Float32Array, from = 0, to = Infinity): Record<"peak" | "level" | "step", number> {
  const part = samples.subarray(from * SAMPLE_RATE, to * SAMPLE_RATE);
  let [peak, energy, step] = [0, 0, 0];
  part.forEach((sample, index) => {
    peak = Math.max(peak, Math.abs(sample));
    energy += sample ** 2;
    step = Math.max(step, Math.abs(sample - (part[index - 1] ?? sample)));
  });
  const decibels = (amplitude: number): number => 20 * Math.log10(amplitude);
  return { peak: decibels(peak), level: decibels(Math.sqrt(energy / part.length)), step: decibels(step) };
}

const booth = { record, measure, THEMES, LOOP_BARS, VOICES };

declare global {
  interface Window {
    booth: typeof booth;
  }
}
window.booth = booth;
