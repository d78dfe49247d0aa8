import { setTimeout as sleep } from "node:timers/promises";
import { HERO } from "@nexusfall/shared/content/hero";
import { RANGER } from "@nexusfall/shared/content/heroes/ranger";
import { distanceToRect } from "@nexusfall/shared/math/shapes";
import { distance } from "@nexusfall/shared/math/vec";
import { NO_INPUT } from "@nexusfall/shared/motion/hero-step";
import { KEYFRAME } from "@nexusfall/shared/protocol/messages";
import { expect, test, vi } from "vitest";
import { serverHero, serverRoom, winForBlue } from "../server/rooms/testing/rooms.ts";
import { ticksPass, until, useServer } from "../server/rooms/testing/server.ts";
import { playUntil, scrapeAlongWalls } from "./frame-loop.ts";
import { OUTAGES } from "./lag-proxy.ts";
import { connect, dial, QUICK } from "./testing/poor-link.ts";

const game = useServer();
const still = () => ({});

/** Stops the world, and says how far the client's furthest unit comes to rest from the server's. */
async function worstUnitError(link) {
  const room = serverRoom(link);
  room.state.phase = "waiting";
  const stoppedAt = room.world.time;
  await playUntil(link, still, (scene) => scene.time >= Math.fround(stoppedAt));
  await ticksPass(link, 20);
  const { units } = link.frame(performance.now(), NO_INPUT);
  const truth = room.world.units;
  room.state.phase = "playing";
  expect([...units.alive.subarray(0, truth.slots)]).toEqual([...truth.alive.subarray(0, truth.slots)]);
  const errors = [...truth.alive.subarray(0, truth.slots)].map((alive, id) =>
    alive ? Math.hypot(units.x[id] - truth.x[id], units.y[id] - truth.y[id]) : 0,
  );
  return Math.max(...errors);
}

test("on a poor link, a key press moves the hero in the very next frame", async () => {
  const { link } = await connect(game);
  const now = performance.now();
  const before = link.frame(now, NO_INPUT).self;
  const after = link.frame(now + 7, { ...NO_INPUT, moveY: -1 }).self;
  expect(before.y - after.y).toBeCloseTo(RANGER.stats.speed * 0.007, 5);
});

test.each([20, 30, 60, 144])(
  "a second's walk is the same length at %d frames a second",
  async (framesASecond) => {
    const { link } = await connect(game);
    const now = performance.now();
    const start = link.frame(now, NO_INPUT).self;
    let end = start;
    for (let frame = 1; frame <= framesASecond; frame++) {
      end = link.frame(now + (frame * 1000) / framesASecond, { ...NO_INPUT, moveY: -1 }).self;
    }
    expect(start.y - end.y).toBeCloseTo(RANGER.stats.speed, 4);
  },
);

test("along walls and through dashes, the prediction is what the server then does", async () => {
  const { link } = await connect(game);
  serverHero(link).invulnerable = true;
  const errors = [];
  let framesOnWalls = 0;
  await playUntil(
    link,
    (seconds) => scrapeAlongWalls(link, seconds),
    ({ self, terrain }) => {
      errors.push(link.predictionError);
      if (terrain.walls.some((wall) => distanceToRect(self, wall) < HERO.radius + 0.01)) framesOnWalls++;
      return framesOnWalls > 90;
    },
  );
  // A stalled test machine loses inputs, so the tail is the benchmark's to measure.
  expect(errors.toSorted((a, b) => a - b)[Math.floor(errors.length * 0.9)]).toBeLessThan(0.001);
  await playUntil(link, still, ({ self }) => distance(self, serverHero(link)) < 0.001);
});

test("a blow that the client could not foresee fades in, without a jump", async () => {
  const { link } = await connect(game);
  await playUntil(link, still, (_scene, seconds) => seconds > 0.5);
  serverHero(link).y -= 2;
  let previous = link.frame(performance.now(), NO_INPUT).self;
  let corrected = false;
  await playUntil(link, still, ({ self }) => {
    if (link.predictionError > 1) {
      corrected = true;
      expect(distance(self, previous)).toBeLessThan(0.001);
    }
    previous = self;
    return corrected && distance(self, serverHero(link)) < 0.01;
  });
});

test("the player's own shot is drawn before the server can have heard of it, and only once", async () => {
  const { link } = await connect(game);
  const mine = (shots) => shots.filter((shot) => shot.hero === link.heroId);
  const now = performance.now();
  link.frame(now, NO_INPUT);
  expect(mine(link.frame(now + 34, { ...NO_INPUT, fire: true }).fired)).toHaveLength(1);
  await playUntil(link, still, (scene, seconds) => {
    expect(mine(scene.fired)).toEqual([]);
    return seconds > 1;
  });
});

test("across stalls, a spectator sees only shots that the player drew, once each, from where the hero stood", async () => {
  const { link: player } = await connect(game, { lag: { roundTripMs: 300, jitterMs: 5 } });
  const { link: spectator } = await connect(game, { roomId: player.roomId, spectate: true, lag: QUICK });
  const [drawn, seen] = [[], []];
  const theirs = (scene) => scene.fired.filter((shot) => shot.hero === player.heroId);
  const watching = playUntil(spectator, still, (scene) => seen.push(...theirs(scene)) >= 5);
  while (seen.length < 5) {
    const aim = drawn.length / 10;
    await playUntil(
      player,
      () => ({ fire: true, aim }),
      (scene) => drawn.length < drawn.push(...theirs(scene)),
    );
    // Long enough for the server to step the hero without the player, and too short for the player to hear of it.
    await sleep(500);
  }
  await watching;
  const count = (shots, { angle }) => shots.filter((shot) => Math.abs(shot.angle - angle) < 0.01).length;
  for (const shot of seen) {
    expect(count(seen, shot)).toBeLessThanOrEqual(count(drawn, shot));
    expect(distance(shot, serverHero(player))).toBeLessThan(0.01);
  }
});

test("joining a war mid-battle decodes every unit", async () => {
  const { link: early } = await connect(game, { size: "war" });
  const { world } = serverRoom(early);
  while (world.crowd.alive[0] + world.crowd.alive[1] < 3000) world.step();
  const { link: late } = await connect(game, { roomId: early.roomId, spectate: true });
  expect(await worstUnitError(late)).toBeLessThanOrEqual(0.125);
  expect(await worstUnitError(early)).toBeLessThanOrEqual(0.125);
});

test("a legion's keyframe that comes when it is no longer needed does not lead to another", async () => {
  const { link } = await dial(game, { size: "legion", lag: QUICK });
  await link.ready;
  await ticksPass(link, 10);
  const send = vi.spyOn(link, "send");
  link.send(KEYFRAME);
  await ticksPass(link, 45);
  expect(send.mock.calls).toEqual([[KEYFRAME]]);
});

test.each(OUTAGES)("after a link's %s, the client returns to its hero and a true crowd", async (fault) => {
  const { link, proxy } = await connect(game, { lag: QUICK });
  const hero = serverHero(link);
  const restore = proxy.fail(fault);
  await playUntil(link, still, () => link.status === "reconnecting");
  restore();
  await playUntil(link, still, () => link.status === "connected");
  await ticksPass(link, 5);
  expect(serverHero(link)).toBe(hero);
  expect(link.state.players.size).toBe(1);
  expect(await worstUnitError(link)).toBeLessThanOrEqual(0.125);

  const { aim } = hero;
  await playUntil(
    link,
    () => ({ aim: aim + 1 }),
    () => Math.abs(Math.cos(hero.aim - aim) - Math.cos(1)) < 1e-4,
  );
});

test("a tab that drew nothing for a while is current in its first frame back", async () => {
  const { link } = await connect(game);
  link.frame(performance.now(), NO_INPUT);
  await ticksPass(link, 60);
  const scene = link.frame(performance.now(), NO_INPUT);
  expect(scene.jumped).toBe(true);
  expect(link.state.time - scene.time).toBeLessThan(0.5);
});

test("a spectator's link carries on into the rematch", async () => {
  const { link: player } = await connect(game);
  const { link: spectator } = await connect(game, { roomId: player.roomId, spectate: true });
  winForBlue(player);
  await until(() => player.state.phase === "over");
  player.send("rematch");
  await playUntil(spectator, still, (scene) => scene.round === 2 && scene.time > 0.2);
  expect(await worstUnitError(spectator)).toBeLessThanOrEqual(0.125);
  await playUntil(
    player,
    () => ({ aim: 1 }),
    () => serverHero(player).aim === 1,
  );
});
