import { expect } from "vitest";
import { test } from "../render/testing/studio-test.ts";

test("every sound is audible, and all at once do not clip", async ({ studio }) => {
  const { alone, together, muted } = await studio.evaluate(async () => {
    const { Synth, VOICES } = window.studio;
    const peak = async (voices, volume) => {
      const context = new OfflineAudioContext(2, 22_050, 22_050);
      const synth = new Synth(context);
      synth.volume = volume;
      for (const voice of voices) synth.play(voice, 1, 0);
      const samples = (await context.startRendering()).getChannelData(0);
      return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    };
    const alone = {};
    for (const [name, voice] of Object.entries(VOICES)) alone[name] = await peak([voice], 1);
    return {
      alone,
      together: await peak(Object.values(VOICES), 1),
      muted: await peak(Object.values(VOICES), 0),
    };
  });

  for (const [name, peak] of Object.entries(alone)) expect(peak, name).toBeGreaterThan(0.005);
  expect(alone.windUp).toBeGreaterThan(2 * Math.max(alone.bulletShot, alone.clash));
  expect(together).toBeLessThan(1);
  expect(muted).toBe(0);
});

test("the hunted player hears a warning before the charge begins", async ({ studio }) => {
  await studio.mouse.click(1, 1);
  const heard = await studio.evaluate(async () => {
    const { Sound, Synth, VOICES, field, addBoss } = window.studio;
    let heard = [];
    Synth.prototype.play = (voice, gain) =>
      heard.push([Object.keys(VOICES).find((name) => VOICES[name] === voice), gain]);
    const sound = new Sound();
    let context: AudioContext;
    window.AudioContext = new Proxy(AudioContext, { construct: (Real) => (context = new Real()) });
    sound.resume();
    await context.resume();
    const scene = field();
    const boss = addBoss(scene, 58, 27);
    return ["orbit", "hold", "hold", "charge"].map((phase) => {
      heard = [];
      boss.phase = phase;
      sound.play(scene, { x: 48, y: 27, width: 36, height: 20 });
      return heard;
    });
  });

  expect(heard).toEqual([[], [["windUp", 1]], [], [["lunge", 1]]]);
});
