import { TICK_RATE } from "@nexusfall/shared/content/match";
import { chargeCurve } from "@nexusfall/shared/math/charge-curve";
import { Random } from "@nexusfall/shared/math/random";
import { expect, test } from "vitest";
import { PlaybackClock } from "./playback-clock.ts";
import { Timeline } from "./timeline.ts";

const TICK_MS = 1000 / TICK_RATE;

/** A boss that lunges once a second, played over a link whose jitter may change. Returns each frame. */
function play({ framesASecond, jitterAt, seconds }) {
  const random = new Random(7);
  const clock = new PlaybackClock();
  const timeline = new Timeline();
  const frames = [];
  let tick = 0;
  let arrival = 0;
  for (let now = 0; now < seconds * 1000; now += 1000 / framesASecond) {
    while (arrival <= now) {
      const time = tick / TICK_RATE;
      const boss = { x: 10 * (Math.floor(time) + chargeCurve(time % 1)), y: 0, parts: [] };
      clock.observe(tick, arrival);
      timeline.add({
        tick,
        time,
        nexuses: [],
        heroes: [],
        hazards: new Map(),
        props: new Map(),
        stones: [],
        boss,
      });
      tick++;
      arrival = Math.max(arrival, tick * TICK_MS + random.next() * jitterAt(now / 1000));
    }
    clock.advance(now);
    const { boss } = timeline.at(clock.tick);
    frames.push({
      seconds: now / 1000,
      x: boss.x,
      behindMs: now - clock.tick * TICK_MS,
      jumped: clock.jumped,
    });
  }
  return frames;
}

test.each([60, 144, 500])("the boss's drawn velocity has no steps at %d frames a second", (framesASecond) => {
  const xs = play({ framesASecond, jitterAt: () => 30, seconds: 8 })
    .filter(({ seconds }) => seconds > 1)
    .map(({ x }) => x);
  const accelerations = xs.slice(2).map((x, i) => Math.abs(x - 2 * xs[i + 1] + xs[i]) * framesASecond ** 2);
  // A step would grow with the frame rate: straight lines between patches reach 7,000 at 500.
  expect(Math.max(...accelerations)).toBeLessThan(800);
});

test("the clock falls back as jitter grows and closes up as it fades, never jumping or reversing", () => {
  const jitterAt = (seconds) => (seconds > 5 && seconds < 12 ? 120 : 5);
  const frames = play({ framesASecond: 60, jitterAt, seconds: 20 });
  const behindAt = (seconds) => frames[seconds * 60].behindMs;
  expect(behindAt(4)).toBeLessThan(80);
  expect(behindAt(11)).toBeGreaterThan(160);
  expect(behindAt(19)).toBeLessThan(80);
  expect(frames.slice(1).filter(({ jumped }) => jumped)).toEqual([]);
  expect(frames.slice(1).every((frame, i) => frame.behindMs - frames[i].behindMs <= 1000 / 60 + 1e-6)).toBe(
    true,
  );
});

test("a backlog of patches that arrives at once does not hold the clock back", () => {
  const clock = new PlaybackClock();
  clock.observe(0, 0);
  clock.advance(0);
  for (let tick = 1; tick <= 900; tick++) clock.observe(tick, 30_000);
  clock.advance(30_000);
  expect(clock.tick).toBeGreaterThan(890);
});
