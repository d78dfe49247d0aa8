import { BOSS_NAMES } from "@nexusfall/shared/content/bosses/kinds";
import { expect } from "vitest";
import { openStudio } from "../render/testing/open-studio.ts";
import { test as base, COARSE } from "./testing/harness.ts";

const test = base.extend({
  booth: [
    async ({ browser }, use) =>
      use(await openStudio(browser, {}, new URL("../audio/testing/booth.ts", import.meta.url))),
    { scope: "file" },
  ],
});

test.for(["march", ...BOSS_NAMES])(
  "at its fiercest, the theme of the %s keeps its level, and comes round with no gap or click",
  async (theme, { booth }) => {
    const { whole, bars, joins } = await booth.evaluate(async (theme) => {
      const { record, measure, THEMES, LOOP_BARS } = window.booth;
      const { barSeconds } = THEMES[theme];
      const samples = await record((LOOP_BARS + 2) * barSeconds, () => ({
        theme,
        fury: 1,
        nexusHealth: 0.1,
      }));
      const starts = Array.from({ length: LOOP_BARS + 2 }, (_, bar) => 0.05 + bar * barSeconds);
      return {
        whole: measure(samples),
        bars: starts.map((start) => measure(samples, start, start + barSeconds).level),
        // The quietest twentieth of a second about each bar line, and the sharpest step there.
        joins: starts.slice(1, -1).map((start) => ({
          level: Math.min(
            ...[-0.1, -0.05, 0, 0.05].map((lag) => measure(samples, start + lag, start + lag + 0.05).level),
          ),
          step: measure(samples, start - 0.1, start + 0.1).step,
        })),
      };
    }, theme);

    expect(whole.peak).toBeLessThan(-6);
    expect(Math.abs(whole.level - -25)).toBeLessThan(2.5);
    for (const level of bars) expect(Math.abs(level - whole.level)).toBeLessThan(3);
    // The second time round is as the first.
    expect(Math.abs(bars.at(-1) - bars[1])).toBeLessThan(1.5);
    const loopJoin = joins.pop();
    expect(loopJoin.level).toBeGreaterThan(whole.level - 12);
    expect(loopJoin.step).toBeLessThan(Math.max(...joins.map(({ step }) => step)) + 3);
  },
);

test("it swells with the fight, changes theme with no gap, dulls for a fall, and rings out when the world stops", async ({
  booth,
}) => {
  const heard = await booth.evaluate(async () => {
    const { record, measure } = window.booth;
    const samples = await record(21, (time) => {
      if (time < 4) return { theme: "march" };
      if (time < 9) return { theme: "march", fury: 1 };
      return time < 16 ? { theme: "dragon", heroHealth: time < 13 ? 1 : 0 } : null;
    });
    const quietest = Math.min(
      ...Array.from({ length: 30 }, (_, tenth) => measure(samples, 8 + tenth / 10, 8.1 + tenth / 10).level),
    );
    const spans = { calm: [1, 4.5], fierce: [5, 9], boss: [10, 13], fallen: [14.5, 16], stopped: [20, 21] };
    return {
      quietest,
      ...Object.fromEntries(Object.entries(spans).map(([name, span]) => [name, measure(samples, ...span)])),
    };
  });

  expect(heard.fierce.level).toBeGreaterThan(heard.calm.level + 3);
  expect(heard.quietest).toBeGreaterThan(heard.fierce.level - 12);
  expect(heard.fallen.step).toBeLessThan(heard.boss.step - 6);
  expect(heard.stopped.peak).toBeLessThan(-70);
});

test("its volume is apart from the effects', and all at once do not clip", async ({ booth }) => {
  const [both, effects, music, neither] = await booth.evaluate(async () => {
    const { record, measure, VOICES } = window.booth;
    const heard = [];
    for (const volumes of [
      [1, 1],
      [1, 0],
      [0, 1],
      [0, 0],
    ]) {
      const fight = () => ({ theme: "colossus", fury: 1, stage: 2 });
      const samples = await record(1, fight, (synth, music) => {
        [synth.volume, music.volume] = volumes;
        for (const voice of Object.values(VOICES)) synth.play(voice, 1, 0);
      });
      heard.push(measure(samples).peak);
    }
    return heard;
  });

  expect(both).toBeLessThan(0);
  expect(effects).toBeGreaterThan(-6);
  expect(music).toBeGreaterThan(-20);
  expect(music).toBeLessThan(-6);
  expect(neither).toBe(-Infinity);
});

test("a match fetches the music and plays it, unless it is turned off", async ({ visit }) => {
  for (const volume of ["0.5", "0"]) {
    const fetched = [];
    const prepare = async (page) => {
      page.on("request", (request) => /\/music-/.test(request.url()) && fetched.push(request.url()));
      await page.addInitScript((volume) => {
        localStorage.setItem("nexusfall.volume", "0");
        localStorage.setItem("nexusfall.music", volume);
        window.tones = 0;
        window.OscillatorNode = new Proxy(OscillatorNode, {
          construct: (Real, given) => {
            window.tones++;
            return new Real(...given);
          },
        });
      }, volume);
    };
    const page = await visit("/#/create?size=skirmish", { prepare, ...COARSE });
    await page.locator(".battle-bar").waitFor();
    await page.mouse.click(300, 200);
    if (volume === "0") await page.locator(".battle-bar time", { hasNotText: /^0:0[012]/ }).waitFor();
    else await expect.poll(() => page.evaluate(() => window.tones)).toBeGreaterThan(20);
    expect(fetched).toHaveLength(volume === "0" ? 0 : 1);
    await page.close();
  }
});
