import { once } from "node:events";
import { RANGER } from "@nexusfall/shared/content/heroes/ranger";
import { TICK_RATE } from "@nexusfall/shared/content/match";
import { Random } from "@nexusfall/shared/math/random";
import { MatchState } from "@nexusfall/shared/protocol/match-state";
import { REFUSED } from "@nexusfall/shared/protocol/refusals";
import { Packr, pack } from "msgpackr";
import { describe, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { socketOf } from "../colyseus/transport.ts";
import { MAX_BURST, MAX_UNSENT_BYTES } from "./guarded-room.ts";
import { MAX_CREDIT } from "./input-budget.ts";
import { badFrame } from "./testing/bad-frames.ts";
import { serverHero, serverRoom } from "./testing/rooms.ts";
import { ticksPass, until, useServer } from "./testing/server.ts";

// From Node 22 on, the SDK would take Node's own WebSocket, which cannot stop reading as that of `ws` can.
vi.hoisted(() => vi.stubGlobal("WebSocket", undefined));

const game = useServer();
const MANY_SHAPES = [..."abcde"].map((key) => ({ [key]: 1 }));
const sendRaw = (room, bytes) => room.connection.send(Uint8Array.from(bytes));

async function pair() {
  const bystander = await game.create();
  return { bystander, sender: await game.join(bystander) };
}

/** A pattern made of an array that holds the one before it twice, 40 deep: 500 bytes, and 2 ** 40 as text. */
function doublingPattern() {
  let array = [];
  for (let depth = 0; depth < 40; depth++) array = [array, array];
  return [0xd4, 0x78, 0, ...new Packr({ structuredClone: true }).pack([array, ""])];
}

async function expectUndisturbed(bystander) {
  await ticksPass(bystander, 3);
  expect(bystander.errors).toEqual([]);
  expect(bystander.state.phase).toBe("playing");
}

describe("frames", () => {
  test.each([
    ["an unreliable input of negative length", [20, 219, 255, 255, 255, 127], /type 20/],
    ["the same with a modifier bit", [20 | 0x80, 219, 255, 255, 255, 127], /type 148/],
    ["nothing", [], /empty/],
    ["a message cut short", [13, 0xa4, 115, 101, 97, 116, 0x81, 0xa4], /MessagePack/],
    ["a message that doubles itself", [13, ...pack("seat"), ...doublingPattern()], /MessagePack/],
    ["a message of many shapes", [13, ...pack("seat"), ...new Packr().pack(MANY_SHAPES)], /shapes/],
    ["an unknown message", [13, 0xa9, ...Buffer.from("__proto__")], /no message/],
    ["an input cut short", [19, 128, 0], /cut short/],
    ["an input that switches structure", [19, 255, 1], /unknown field/],
  ])("%s gets a clear error, and its sender plays on", async (_name, bytes, message) => {
    const { bystander, sender } = await pair();
    sendRaw(sender, bytes);
    await until(() => sender.errors.length > 0);
    expect(sender.errors[0]).toMatch(message);
    await ticksPass(sender, 2);
    await expectUndisturbed(bystander);
  });

  test("a message with a bad payload gets an error that names the field", async () => {
    const room = await game.create();
    room.send("seat", { team: "green" });
    await until(() => room.errors.length > 0);
    expect(room.errors[0]).toMatch(/^badMessage: seat: team/);
  });

  test("nothing is kept for a client that never confirms its join", async () => {
    const bystander = await game.create();
    const { data: seat } = await game.sdk.http.post(`/matchmake/joinById/${bystander.roomId}`, { body: {} });
    const path = `${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`;
    const socket = new WebSocket(`ws://127.0.0.1:${game.server.port}/${path}`);
    await once(socket, "message");
    socket.send(Uint8Array.from([13, ...pack("keyframe")]));
    await ticksPass(bystander, 5);
    expect(serverRoom(seat).clients.get(seat.sessionId)._enqueuedMessages).toEqual([]);
  });

  test("a flood of new names writes the listing once a tick", async () => {
    const room = await game.create();
    const { state } = serverRoom(room);
    const ticks = [];
    serverRoom(room).setMetadata = async () => ticks.push(state.tick);
    for (let i = 1; i <= 100; i++) room.send("rename", { name: `${i}` });
    await until(() => room.state.players.get(room.sessionId).name === "100");
    expect(ticks.length).toBeGreaterThan(0);
    expect(ticks).toEqual([...new Set(ticks)]);
  });

  test("seeded junk of every opcode leaves the match whole", async () => {
    const { bystander } = await pair();
    const random = new Random(1);
    for (let round = 0; round < 6; round++) {
      const sender = await game.join(bystander);
      for (let i = 0; i < 400; i++) sendRaw(sender, badFrame(random));
      await sender.leave();
    }
    await expectUndisturbed(bystander);
    for (const { x, y } of serverRoom(bystander).world.heroes) expect(x + y).not.toBeNaN();
  });

  test.each([
    ["tooLarge", (room) => sendRaw(room, new Uint8Array(5000).fill(19))],
    ["tooFast", (room) => Array.from({ length: 10 * MAX_BURST }, () => sendRaw(room, [19]))],
  ])("%s: the sender is let go with the reason, and cannot return by token", async (reason, offend) => {
    const { bystander, sender } = await pair();
    offend(sender);
    expect(await sender.closed).toEqual({ code: REFUSED, text: expect.stringContaining(reason) });
    await until(() => bystander.state.players.size === 1);
    await expect(game.sdk.reconnect(sender.reconnectionToken, MatchState)).rejects.toThrow();
    await expectUndisturbed(bystander);
  });
});

describe("inputs", () => {
  test.each([NaN, Infinity, -1e38, 0])("%d in every field leaves the hero finite", async (value) => {
    const room = await game.create();
    room.controls.data.assign({
      moveX: value,
      moveY: value,
      aim: value,
      seenTime: value,
      dash: true,
      fire: true,
    });
    for (let i = 0; i < 3; i++) room.controls.send();
    await until(() => room.controls.lastProcessed === 3);
    const { x, y, aim } = serverHero(room);
    expect([x, y, aim].every(Number.isFinite)).toBe(true);
  });

  test("a late burst catches up in full", async () => {
    // Waiting, so that no bot has set the hero dashing.
    const room = await game.create({ wait: true });
    room.send("start");
    await until(() => room.state.running);
    const hero = serverHero(room);
    const startY = hero.y;
    await ticksPass(room, 8);
    room.controls.data.assign({ moveY: -1 });
    for (let i = 0; i < 4; i++) room.controls.send();
    await until(() => room.controls.lastProcessed === 4);
    expect(startY - hero.y).toBeCloseTo((4 * RANGER.stats.speed) / TICK_RATE, 3);
  });

  test("sending ten times too fast moves and fires no faster", async () => {
    const room = await game.create();
    const { world } = serverRoom(room);
    const hero = serverHero(room);
    hero.invulnerable = true;
    const shots = new Set();
    let walked = 0;
    const step = world.step.bind(world);
    world.step = (...input) => {
      const { x, y } = hero;
      step(...input);
      walked += Math.hypot(hero.x - x, hero.y - y);
      for (const shot of world.shots) if (shot.hero === hero.id) shots.add(shot.id);
    };
    const firstTick = world.tick;
    const flood = setInterval(() => {
      room.controls.data.assign({ moveY: world.tick % 30 < 15 ? 1 : -1, fire: true });
      for (let i = 0; i < 10; i++) room.controls.send();
    }, 1000 / TICK_RATE);
    await ticksPass(room, 75);
    clearInterval(flood);

    const allowedSeconds = (world.tick - firstTick + MAX_CREDIT) / TICK_RATE;
    expect(walked).toBeGreaterThan(RANGER.stats.speed / 2);
    expect(walked).toBeLessThanOrEqual(RANGER.stats.speed * allowedSeconds);
    expect(shots.size).toBeGreaterThan(0);
    expect(shots.size).toBeLessThanOrEqual(allowedSeconds / RANGER.abilities.weapon.cooldown + 1);
  });

  test("holding inputs back does not stretch a dash", async () => {
    const room = await game.create();
    room.controls.data.assign({ dash: true });
    room.controls.send();
    await until(() => room.controls.lastProcessed === 1);
    await ticksPass(room, MAX_CREDIT + 10);
    expect(serverHero(room).dashLeft).toBe(0);
  });
});

test("a client that stops reading is cut off at the stated buffer, and keeps its seat", async () => {
  const { bystander, sender } = await pair();
  const client = serverRoom(sender).clients.get(sender.sessionId);
  const ballast = new Uint8Array(64 * 1024);
  sender.connection.transport.ws.pause();
  let mostBuffered = 0;
  // A skirmish would take minutes to fill the kernel's buffers, so the test tops them up.
  await until(() => {
    const { bufferedAmount } = socketOf(client);
    mostBuffered = Math.max(mostBuffered, bufferedAmount);
    if (bufferedAmount <= MAX_UNSENT_BYTES) client.sendBytes("ballast", ballast);
    return !bystander.state.players.get(sender.sessionId)?.connected && bystander.state.players.size === 2;
  });
  expect(mostBuffered).toBeLessThan(MAX_UNSENT_BYTES + 2 * ballast.length);
  sender.connection.transport.ws.terminate();
  await expectUndisturbed(bystander);
});

test.each([
  ["its world's step", (room) => [room.world, "step"]],
  ["its patch", (room) => [room, "onBeforePatch"]],
  ["a message handler", (room) => [room.seating, "changeSides"]],
])("a throw in %s ends that room alone, and its players are told", async (_name, locate) => {
  const doomed = await game.create();
  const bystander = await game.create();
  const [owner, method] = locate(serverRoom(doomed));
  owner[method] = () => {
    throw new Error("a bug");
  };
  doomed.send("seat", { team: "blue" });
  expect((await doomed.closed).text).toMatch(/^matchFailed/);
  await until(() => serverRoom(doomed) === undefined);
  await expectUndisturbed(bystander);
});
