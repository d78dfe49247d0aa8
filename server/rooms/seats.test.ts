import { BLUE, RED } from "@nexusfall/shared/content/teams";
import { MatchState } from "@nexusfall/shared/protocol/match-state";
import { describe, expect, test } from "vitest";
import { serverHero, serverRoom, winForBlue } from "./testing/rooms.ts";
import { ticksPass, until, useServer } from "./testing/server.ts";

const game = useServer({ MAX_SPECTATORS: "3" });
const me = (room) => room.state.players.get(room.sessionId);
const listed = async () => (await game.sdk.http.get("/api/matches")).data;

describe("joining", () => {
  test("with no options, a lone visitor is playing a raid at once", async () => {
    const room = await game.enter(game.sdk.joinOrCreate("match", undefined, MatchState));
    await ticksPass(room, 2);
    expect(room.state).toMatchObject({ mode: "raid", size: "battle", phase: "playing" });
    expect(room.state.time).toBeGreaterThan(0);
    expect(me(room).connected).toBe(true);
  });

  test("a client that brings no schema reads the state by reflection", async () => {
    const room = await game.enter(game.sdk.create("match", { size: "skirmish", name: "Ana" }));
    await until(() => room.state.crowd?.length > 0);
    expect(me(room).name).toBe("Ana");
  });

  test("twenty who search at once all get a hero of their own, in as few matches as hold them", async () => {
    const rooms = await Promise.all(Array.from({ length: 20 }, () => game.search()));
    const seats = rooms.map((room) => `${room.roomId} ${me(room).heroId}`);
    expect(new Set(seats).size).toBe(20);
    expect(new Set(rooms.map((room) => room.roomId)).size).toBe(3);
  });

  test("a link to a full match makes a spectator, who can take a seat once one is free", async () => {
    const first = await game.create();
    const others = await Promise.all(Array.from({ length: 7 }, () => game.join(first)));
    const ninth = await game.join(first, { name: "Late" });
    expect(me(ninth)).toBeUndefined();
    ninth.send("seat");
    await until(() => ninth.errors.length > 0);
    expect(ninth.errors[0]).toMatch(/^noSeat/);

    await others[0].leave();
    await until(() => ninth.state.freeSeats === 1);
    ninth.send("seat");
    await until(() => me(ninth)?.name === "Late");
    expect(ninth.state.spectators).toBe(0);
  });

  test("a match stands still until someone arrives", async () => {
    const { data: seat } = await game.sdk.http.post("/matchmake/create/match", {
      body: { size: "skirmish" },
    });
    await ticksPass(await game.create(), 5);
    expect(serverRoom(seat).world.tick).toBe(0);
    const room = await game.enter(game.sdk.consumeSeatReservation(seat, MatchState));
    await until(() => room.state.time > 0);
  });

  test("searches keep to the mode asked for", async () => {
    const raid = await game.search({ mode: "raid" });
    const versus = await game.search({ mode: "versus" });
    expect(versus.roomId).not.toBe(raid.roomId);
    expect((await game.search({ mode: "versus" })).roomId).toBe(versus.roomId);
  });

  test("a private match is new, unlisted, never found by a search, and has a long id", async () => {
    const open = await game.search();
    const hidden = await game.search({ private: true });
    expect(hidden.roomId).toHaveLength(21);
    expect((await listed()).map(({ roomId }) => roomId)).toEqual([open.roomId]);
    expect((await game.search({ spectate: true })).roomId).toBe(open.roomId);
    expect(me(await game.join(hidden))).toBeDefined();
  });

  test("versus fills the sides evenly, and a player can choose or change", async () => {
    const first = await game.create({ mode: "versus", team: "red" });
    const second = await game.join(first);
    expect([serverHero(first).team, serverHero(second).team]).toEqual([RED, BLUE]);
    second.send("seat", { team: "red" });
    await until(() => serverHero(second).team === RED);
  });

  test("two players of full sides can trade places", async () => {
    const first = await game.create({ mode: "versus", wait: true });
    const rooms = [first, ...(await Promise.all(Array.from({ length: 7 }, () => game.join(first))))];
    const [mate, rival] = [BLUE, RED].map((team) => rooms.findLast((room) => serverHero(room).team === team));
    const before = [first, rival].map(serverHero);
    for (const room of [first, mate]) {
      room.send("swap", { offer: true });
      await until(() => me(room).wantsSwap);
    }
    rival.send("swap", { offer: true });
    await until(() => !me(first).wantsSwap);
    expect([rival, first].map(serverHero)).toEqual(before);
    expect(me(mate).wantsSwap).toBe(true);
  });

  test.each([
    [{ mode: "chess" }, /badOptions: mode/],
    [{ szie: "war" }, /badOptions: .*szie/],
    [{ private: "yes" }, /badOptions: private/],
    [{ name: "x".repeat(21) }, /badOptions: name: must be at most 20/],
    [{ name: `a${"\u0301".repeat(500)}` }, /badOptions: name/],
    [{ player: "short" }, /badOptions: player/],
    [{ host: 1 }, /badOptions: .*host/],
  ])("bad options (%#) are refused by name, and the match goes on", async (options, message) => {
    const room = await game.create();
    await expect(game.search(options)).rejects.toThrow(message);
    await expect(game.join(room, options)).rejects.toThrow(message);
    await ticksPass(room, 2);
    expect(room.state.freeSeats).toBe(7);
  });

  test.each([
    ["김철수", "김철수"],
    ["\u3164\u200b \u2800\u0301\u{e0020}", ""],
    ["👩‍👩‍👧‍👦".repeat(20), "👩‍👩‍👧‍👦".repeat(20)],
    ["  <b>Bo</b>\r\n\u202eevil\u0000 ", "<b>Bo</b> evil"],
  ])("a name (%#) keeps its characters and loses its controls", async (name, kept) => {
    expect(me(await game.create({ name })).name).toBe(kept);
  });
});

describe("watching", () => {
  test("a spectator who finds no match starts one between bots, which closes when they go", async () => {
    const room = await game.search({ spectate: true });
    await ticksPass(room, 2);
    expect(room.state).toMatchObject({ phase: "playing", freeSeats: 8, spectators: 1 });
    await room.leave();
    await until(() => serverRoom(room) === undefined);
    expect(await listed()).toEqual([]);
  });

  test("a spectator's inputs and messages change nothing", async () => {
    const player = await game.create({ wait: true });
    const spectator = await game.join(player, { spectate: true });
    spectator.controls.data.assign({ moveX: 1, fire: true });
    spectator.controls.send();
    spectator.send("start");
    spectator.send("rematch");
    await ticksPass(spectator, 5);
    expect(spectator.state.phase).toBe("waiting");
    expect(spectator.state.players.size).toBe(1);
  });

  test("one spectator too many is told so, and a player still gets in", async () => {
    const room = await game.create();
    for (let i = 0; i < 3; i++) await game.join(room, { spectate: true });
    await expect(game.join(room, { spectate: true })).rejects.toThrow(/^tooManySpectators/);
    expect(me(await game.join(room))).toBeDefined();
  });
});

describe("rounds", () => {
  test("a waiting match is not given to strangers, and starts at its leader's word alone", async () => {
    const leader = await game.create({ wait: true });
    const friend = await game.join(leader);
    expect((await game.search()).roomId).not.toBe(leader.roomId);
    friend.send("start");
    await ticksPass(friend, 5);
    expect(friend.state).toMatchObject({ phase: "waiting", time: 0 });
    leader.send("start");
    await until(() => friend.state.time > 0);
  });

  test("a rematch begins when all have asked, with the same seats and spectators", async () => {
    const first = await game.create();
    const players = [first, ...(await Promise.all(Array.from({ length: 7 }, () => game.join(first))))];
    const spectator = await game.join(first, { spectate: true });
    const seats = players.map((room) => me(room).heroId);
    winForBlue(first);
    await until(() => spectator.state.phase === "over");
    expect(spectator.state.winner).toBe(BLUE);

    first.send("rematch");
    await until(() => spectator.state.rematchIn > 0);
    for (const room of players) room.send("rematch");
    await until(() => spectator.state.round === 2);
    expect(spectator.state).toMatchObject({ phase: "playing", winner: -1 });
    expect(players.map((room) => serverHero(room).id)).toEqual(seats);
    expect(spectator.state.toJSON().walls).toEqual(first.state.toJSON().walls);
  });
});

test("a result says how long each player was there for it", async () => {
  const first = await game.create();
  const [late, after] = [
    await game.join(first, { spectate: true }),
    await game.join(first, { spectate: true }),
  ];
  for (let tick = 0; tick < 90; tick++) serverRoom(first).advance();
  late.send("seat");
  await until(() => me(late));
  await ticksPass(late, 2);
  winForBlue(first);
  await until(() => after.state.phase === "over");
  after.send("seat");
  await until(() => me(after) && me(first).playedSeconds > 0 && me(late).playedSeconds > 0);
  expect(me(first).playedSeconds - me(late).playedSeconds).toBeGreaterThanOrEqual(2);
  expect(me(after).playedSeconds).toBe(0);
});

test("taking a seat does not stop the countdown after a match between bots", async () => {
  const room = await game.create({ spectate: true });
  winForBlue(room);
  await until(() => room.state.rematchIn > 0);
  room.send("seat");
  await until(() => me(room));
  const left = room.state.rematchIn;
  await until(() => room.state.rematchIn !== left);
  expect(room.state.rematchIn).toBe(left - 1);
});

describe("coming back with no key", () => {
  test("a bot minds a dropped player's hero, which nobody else can take, until they return", async () => {
    const room = await game.create();
    const hero = serverHero(room);
    await room.leave(false);
    await until(() => !serverRoom(room).state.players.get(room.sessionId).connected);
    expect(serverHero(await game.join(room))).not.toBe(hero);

    const back = await game.enter(game.sdk.reconnect(room.reconnectionToken, MatchState));
    expect(serverHero(back)).toBe(hero);
    expect(me(back).connected).toBe(true);
  });

  test("the seat is freed when its token runs out", async () => {
    const room = await game.create();
    const friend = await game.join(room);
    const server = serverRoom(room);
    const allow = server.allowReconnection.bind(server);
    server.allowReconnection = (client, seconds) => allow(client, seconds / 600);
    await room.leave(false);
    await until(() => friend.state.players.size === 1);
  });

  test("a reload that beats the old socket's close leaves no twin", async () => {
    const room = await game.create();
    const back = await game.enter(game.sdk.reconnect(room.reconnectionToken, MatchState));
    await room.closed;
    await ticksPass(back, 2);
    expect([...back.state.players.values()].map((player) => player.connected)).toEqual([true]);
    expect(back.state.spectators).toBe(0);
  });
});
