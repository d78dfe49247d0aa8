import { setImmediate } from "node:timers/promises";
import { bestTick } from "@nexusfall/shared/recording/moments";
import { expect, test } from "vitest";
import { Replay } from "../client/replay/replay.ts";
import { sampleFile, sourceOf } from "./testing/replays.ts";

const FRAME = 1 / 16;

async function opened() {
  const replay = new Replay(await sourceOf(sampleFile()));
  await play(replay, 0);
  return replay;
}

/** Frames of this length in all. Time stands still while a segment is fetched. */
async function play(replay, seconds) {
  const scenes = [];
  for (let frame = 0; frame <= seconds / FRAME; frame++) {
    do {
      scenes.push(replay.advance(0));
      if (replay.playback.isLoading) await setImmediate();
    } while (replay.playback.isLoading || replay.isSeeking);
    if (frame > 0) scenes.push(replay.advance(FRAME));
  }
  return scenes.filter(Boolean);
}

const places = ({ units }) => [...units.x.subarray(0, units.slots)].filter((_, id) => units.alive[id]);

test.for([0.25, 1, 8])("at %d times, it goes that fast, forwards and backwards", async (speed) => {
  const replay = await opened();
  replay.seek(300);
  replay.setSpeed(speed);
  await play(replay, 1);
  expect(replay.tick).toBeCloseTo(300 + 30 * speed);
  replay.toggleBackwards();
  const scenes = await play(replay, 1);
  expect(replay.tick).toBeCloseTo(300);
  expect(scenes.flatMap(({ events, fired, bursts }) => [...events, ...fired, ...bursts])).toEqual([]);
});

test("a moment looks the same whether it is played to, sought or stepped back to", async () => {
  const replay = await opened();
  replay.seek(230);
  const played = places((await play(replay, 0.5)).at(-1));
  const tick = Math.round(replay.tick);
  replay.seek(800);
  await play(replay, 0);
  replay.seek(tick + 1);
  await play(replay, 0);
  replay.step(-1);
  const stepped = (await play(replay, 0.2)).at(-1);
  expect(stepped.time).toBe(tick / 30);
  expect(stepped.pace).toBe(0);
  expect(places(stepped)).toEqual(played);
});

test("played through, it tells each event once, holds a few segments, and starts again from its end", async () => {
  const replay = await opened();
  replay.setSpeed(8);
  const scenes = await play(replay, 5);
  expect(scenes.flatMap(({ events }) => events).filter(({ kind }) => kind === "bossWoke")).toHaveLength(1);
  expect(replay).toMatchObject({ isAtEnd: true, isPlaying: false, state: { phase: "over" } });
  expect(replay.playback.slots.size).toBeLessThanOrEqual(4);
  replay.togglePause();
  expect(replay).toMatchObject({ tick: replay.firstTick, isPlaying: true });
});

test("it starts with one segment, and waits without moving for one that has not come", async () => {
  const asked = [];
  const source = await sourceOf(sampleFile());
  const chunk = (number) => (asked.push(number) === 1 ? source.chunk(number) : new Promise(() => {}));
  const replay = new Replay({ ...source, chunk });
  while (!replay.advance(0)) await setImmediate();
  for (let frame = 0; frame < 60; frame++) replay.advance(0.1);
  expect(asked).toEqual([0, 1]);
  expect(replay.tick).toBeLessThan(source.index.segments[1].firstTick);
  expect(replay.waitedSeconds).toBeGreaterThan(1);
});

test("the next moment is reached with time to see it coming", async () => {
  const replay = await opened();
  const [first] = replay.moments;
  replay.jumpToMoment(1);
  expect(first.kind).toBe("bossWoke");
  expect(replay.tick).toBe(first.tick - 4 * 30);
});

test("the best moment is where most happens, or else where most fall", () => {
  const moments = [
    { tick: 100, kind: "nexusInDanger" },
    ...[900, 930, 990].map((tick) => ({ tick, kind: "heroFell" })),
    { tick: 2000, kind: "aKindFromTheFuture" },
  ];
  const strength = [
    [0, 50, 50],
    [30, 49, 48],
    [60, 30, 45],
    [90, 29, 45],
  ];
  expect(bestTick([{ moments, strength }], 30)).toBe(900);
  expect(bestTick([{ moments: [], strength }], 30)).toBe(30);
});
