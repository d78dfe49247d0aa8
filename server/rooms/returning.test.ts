import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { RED } from "@nexusfall/shared/content/teams";
import { distance } from "@nexusfall/shared/math/vec";
import { MatchState } from "@nexusfall/shared/protocol/match-state";
import { SEAT_LOST } from "@nexusfall/shared/protocol/messages";
import { matchMaker } from "colyseus";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { serverHero, serverRoom, winForBlue } from "./testing/rooms.ts";
import { skipSeconds, ticksPass, until, useServer } from "./testing/server.ts";

const game = useServer();
const me = (room) => room.state.players.get(room.sessionId);
const myRow = (room) => room.state.heroes[me(room).heroId];
const someone = (options = {}) => ({ player: randomUUID(), ...options });
const book = async (path, body) => (await game.sdk.http.post(`/matchmake/${path}`, { body })).data;

async function drop(room) {
  const server = serverRoom(room);
  await room.leave(false);
  await until(() => !server.clients.get(room.sessionId));
}

/** Has the world count kills for a hero, once the shots of whoever had it before have landed. */
async function score(room, hero, kills) {
  await ticksPass(room, 20);
  hero.score.kills += kills;
  await ticksPass(room, 2);
}

describe("a person with a key", () => {
  test("gets their own hero back, whoever returns first and however late", async () => {
    const [ana, bo] = [someone({ name: "Ana" }), someone({ name: "Bo" })];
    const first = await game.create({ ...ana, mode: "versus" });
    const second = await game.join(first, bo);
    const heroes = [first, second].map(serverHero);
    await game.join(first, { spectate: true });
    await Promise.all([first, second].map(drop));
    await skipSeconds(600);

    const back = [await game.join(first, { player: bo.player }), await game.search(ana)].reverse();
    expect(back.map(serverHero)).toEqual(heroes);
    expect(back.map((room) => me(room).name)).toEqual(["Ana", "Bo"]);
    expect(serverRoom(first).state.players.size).toBe(2);
  });

  test("is found by Play now even in a private match that waits, unless they ask for another kind", async () => {
    const ana = someone();
    const room = await game.create({ ...ana, private: true, wait: true });
    await drop(room);
    const other = await game.search({ ...ana, mode: "versus" });
    expect(other.roomId).not.toBe(room.roomId);
    await other.leave();
    await until(() => !serverRoom(other));
    expect((await game.search(ana)).roomId).toBe(room.roomId);
  });

  test("is not led back by Play now to a match that they have left, however stale its listing", async () => {
    const ana = someone();
    const friend = await game.create({ private: true });
    const room = await game.join(friend, ana);
    vi.spyOn(serverRoom(room), "setMetadata").mockResolvedValue();
    await room.leave();
    expect((await game.search(ana)).roomId).not.toBe(room.roomId);
  });

  test("closes their older connection, whose token then stops working", async () => {
    const ana = someone();
    const older = await game.create(ana);
    const newer = await game.join(older, ana);
    expect((await older.closed).text).toMatch(/^openedElsewhere/);
    await drop(newer);
    const newest = await game.join(older, ana);
    await expect(game.sdk.reconnect(newer.reconnectionToken, MatchState)).rejects.toThrow(/^matchOver/);
    await ticksPass(newest, 2);
    expect([newest.state.players.size, newest.state.spectators]).toEqual([1, 0]);
  });

  test("is not displaced by their own handshake that was held up", async () => {
    const ana = someone();
    const { roomId } = await game.create();
    const heldUp = await book(`joinById/${roomId}`, ana);
    const room = await game.join({ roomId }, ana);
    await expect(game.sdk.consumeSeatReservation(heldUp, MatchState)).rejects.toThrow(/^openedElsewhere/);
    await ticksPass(room, 2);
    expect(me(room).connected).toBe(true);
  });

  test("is not seated by a handshake that arrives after they have left", async () => {
    const ana = someone();
    const friend = await game.create();
    const heldUp = await book(`joinById/${friend.roomId}`, ana);
    await book(`leave/${friend.roomId}`, ana);
    await expect(game.sdk.consumeSeatReservation(heldUp, MatchState)).rejects.toThrow(/^unavailable/);
    expect(serverRoom(friend).state.players.size).toBe(1);
    expect(me(await game.join(friend, ana))).toBeDefined();
  });

  test("holds no seat for long by a booking that arrives just after they have left", async () => {
    const ana = someone();
    const friend = await game.create();
    await book(`leave/${friend.roomId}`, ana);
    const late = await book(`joinById/${friend.roomId}`, ana);
    expect(serverRoom(friend).state.freeSeats).toBe(6);
    await skipSeconds(3);
    expect(serverRoom(friend).state.freeSeats).toBe(7);
    expect(me(await game.enter(game.sdk.consumeSeatReservation(late, MatchState)))).toBeDefined();
  });

  test("holds one seat however often they book", async () => {
    const ana = someone({ size: "skirmish" });
    const bookings = await Promise.all(Array.from({ length: 10 }, () => book("joinOrCreate/match", ana)));
    expect(new Set(bookings.map(({ roomId }) => roomId)).size).toBe(1);
    expect(serverRoom(bookings[0]).state.freeSeats).toBe(7);
  });

  test("frees the seat by leaving, with or without a socket", async () => {
    const [ana, bo] = [someone(), someone()];
    const friend = await game.create();
    const [first, second] = [await game.join(friend, ana), await game.join(friend, bo)];
    await first.leave();
    await drop(second);
    await book(`leave/${friend.roomId}`, bo);
    await until(() => friend.state.players.size === 1 && friend.state.freeSeats === 7);
  });

  test("never has it shown to anyone, nor kept where matches are listed", async () => {
    const ana = someone();
    const other = await game.join(await game.create(ana));
    const seen = [other.state, (await game.sdk.http.get("/api/matches")).data, await matchMaker.query()];
    expect(JSON.stringify(seen)).not.toContain(ana.player);
  });
});

describe("an absent person's seat", () => {
  test("goes to a newcomer only when there is no other and a minute has passed, and its owner is told", async () => {
    const ana = someone();
    const room = await game.create(ana);
    const hero = serverHero(room);
    for (let others = 0; others < 6; others++) await game.join(room);
    await drop(room);
    await skipSeconds(61);
    expect(serverHero(await game.join(room))).not.toBe(hero);

    await drop(await game.join(room, ana));
    await skipSeconds(55);
    const late = await game.join(room);
    expect(me(late)).toBeUndefined();
    await skipSeconds(6);
    late.send("seat");
    await until(() => me(late));
    expect(serverHero(late)).toBe(hero);

    const { processId, sessionId } = await book(`joinById/${room.roomId}`, ana);
    const cutShort = new WebSocket(
      `ws://127.0.0.1:${game.server.port}/${processId}/${room.roomId}?sessionId=${sessionId}`,
    );
    await once(cutShort, "message");
    await ticksPass(late, 20);
    cutShort.terminate();

    const back = await game.sdk.joinOrCreate("match", ana, MatchState);
    expect(back.roomId).toBe(room.roomId);
    await new Promise((resolve) => back.onMessage(SEAT_LOST, resolve));
    expect(me(back)).toBeUndefined();
  });

  test("keeps the lead for a minute, and gets it back", async () => {
    const ana = someone();
    const leader = await game.create({ ...ana, wait: true });
    const friend = await game.join(leader);
    await drop(leader);
    friend.send("start");
    await ticksPass(friend, 5);
    expect(friend.state).toMatchObject({ leader: leader.sessionId, phase: "waiting" });

    await skipSeconds(61);
    await until(() => friend.state.leader === friend.sessionId);
    const back = await game.join(leader, ana);
    await until(() => friend.state.leader === back.sessionId);
  });
});

test("a newcomer to a running match starts at home, and someone who returns is where they were", async () => {
  const ana = someone();
  const watcher = await game.create({ mode: "versus", spectate: true });
  const { heroes } = serverRoom(watcher).world;
  await until(() => heroes.every((hero) => distance(hero, hero.home) > 3));
  const room = await game.join(watcher, ana);
  const hero = serverHero(room);
  await until(() => distance(hero, hero.home) < 1);

  await drop(room);
  await until(() => distance(hero, hero.home) > 3);
  await ticksPass(await game.join(watcher, ana), 3);
  expect(distance(hero, hero.home)).toBeGreaterThan(2);
});

describe("a score", () => {
  test("starts at zero, follows its person to the other side, and gains nothing while they are away", async () => {
    const ana = someone();
    const watcher = await game.create({ mode: "versus", spectate: true });
    const { heroes } = serverRoom(watcher).world;
    for (const hero of heroes) hero.score.kills += 300;
    await ticksPass(watcher, 2);
    const room = await game.join(watcher, ana);
    const firstHero = serverHero(room);
    await score(room, firstHero, 7);
    expect(myRow(room).kills).toBe(7);

    room.send("seat", { team: "red" });
    await until(() => serverHero(room).team === RED);
    const secondHero = serverHero(room);
    await drop(room);
    await score(watcher, secondHero, 50);
    expect(myRow(await game.join(watcher, ana)).kills).toBe(7);
    expect(watcher.state.heroes[firstHero.id].kills).toBeGreaterThanOrEqual(300);
  });

  test("starts again with each round", async () => {
    const room = await game.create(someone());
    await score(room, serverHero(room), 7);
    winForBlue(room);
    await until(() => room.state.phase === "over");
    room.send("rematch");
    await until(() => room.state.round === 2);
    expect(myRow(room).kills).toBe(0);
  });
});

test.each([
  ["match", {}, 120],
  ["waiting room", { wait: true }, 900],
])(
  "a %s that everyone has dropped from runs no ticks, and closes in its time",
  async (_name, options, seconds) => {
    const ana = someone();
    const [room, clock] = [await game.create({ ...ana, ...options }), await game.create()];
    await drop(room);
    await ticksPass(clock, 3);
    const { tick } = serverRoom(room).state;
    await ticksPass(clock, 5);
    await skipSeconds(seconds - 20);
    expect(serverRoom(room).state.tick).toBe(tick);

    const back = await game.join(room, ana);
    await ticksPass(back, 2);
    await drop(back);
    await skipSeconds(seconds + 1);
    await until(() => !serverRoom(room));
  },
);

test("a wall clock that steps back disturbs nobody", async () => {
  const room = await game.create(someone());
  const sending = setInterval(() => room.controls.send(), 33);
  await ticksPass(room, 5);
  const now = Date.now;
  vi.spyOn(Date, "now").mockImplementation(() => now() - 3_600_000);
  onTestFinished(() => {
    clearInterval(sending);
    vi.restoreAllMocks();
  });
  const { lastProcessed } = room.controls;
  await ticksPass(room, 15);
  expect([room.connection.isOpen, room.errors]).toEqual([true, []]);
  expect(room.controls.lastProcessed).toBeGreaterThan(lastProcessed);
});
