import { distance } from "@nexusfall/shared/math/vec";
import { REFUSED } from "@nexusfall/shared/protocol/refusals";
import { TALK_RATE } from "@nexusfall/shared/protocol/talk";
import { describe, expect, test } from "vitest";
import { serverHero, serverRoom } from "./testing/rooms.ts";
import { skipSeconds, ticksPass, until, useServer } from "./testing/server.ts";

const game = useServer();
const KEY = "a-key-of-sixteen-or-more";

/** The room gains `heard`. */
async function listening(joining) {
  const room = await joining;
  room.heard = [];
  for (const type of ["mark", "say", "answer"])
    room.onMessage(type, (message) => room.heard.push([type, message]));
  return room;
}

/** Two allies, a rival and a spectator. */
async function party(options = {}) {
  const leader = await listening(game.create({ mode: "versus", team: "blue", wait: true, ...options }));
  const others = [{ team: "blue", player: KEY }, { team: "red" }, { spectate: true }];
  return [leader, ...(await Promise.all(others.map((options) => listening(game.join(leader, options)))))];
}

const refusals = (room) => room.errors.map((error) => error.split(":")[0]);

describe("in the waiting room", () => {
  test("a mark reaches allies only, within the arena, and a phrase everyone", async () => {
    const everyone = await party();
    const [leader, ally, rival, spectator] = everyone;
    leader.send("mark", { x: 20, y: -1e9 });
    leader.send("say", { phrase: "hello" });
    await until(() => everyone.every(({ heard }) => heard.at(-1)?.[0] === "say"));
    const from = leader.sessionId;
    const said = ["say", { from, phrase: "hello" }];
    for (const { heard } of [leader, ally]) expect(heard).toEqual([["mark", { from, x: 20, y: 0 }], said]);
    for (const { heard } of [rival, spectator]) expect(heard).toEqual([said]);
  });

  test("a newcomer's first words come after the news of their seat", async () => {
    const leader = await game.create({ wait: true });
    const known = [];
    leader.onMessage("say", ({ from }) => known.push(leader.state.players.has(from)));
    for (let joined = 1; joined <= 5; joined++) {
      const newcomer = await listening(game.sdk.joinById(leader.roomId));
      newcomer.send("say", { phrase: "hello" });
      await until(() => known.length === joined);
    }
    expect(known).not.toContain(false);
  });

  test("typed text needs a private match, and talking needs a seat", async () => {
    const [leader, ally, , spectator] = await party();
    leader.send("say", { text: "hello" });
    spectator.send("say", { phrase: "hello" });
    spectator.send("mark", { x: 1, y: 1 });
    await until(() => leader.errors.length + spectator.errors.length === 3);
    await ticksPass(ally, 2);
    expect([leader, spectator].map(refusals)).toEqual([["notPrivate"], ["notSeated", "notSeated"]]);
    expect(ally.heard).toEqual([]);
  });

  test("text arrives as one clean line of up to 200 characters, and all else is refused", async () => {
    const [leader, , rival] = await party({ private: true });
    const bad = [
      {},
      { text: "\u200b " },
      { text: "a".repeat(201) },
      { phrase: "x" },
      { phrase: "help", text: "a" },
    ];
    for (const payload of bad) leader.send("say", payload);
    leader.send("mark", { x: Number.NaN, y: 0 });
    for (const text of [" <b>안녕\n\u202eみんな ", "👩‍🚀".repeat(200)]) leader.send("say", { text });
    await until(() => rival.heard.length === 2 && leader.errors.length === bad.length + 1);
    expect(rival.heard.map(([, { text }]) => text)).toEqual(["<b>안녕 みんな", "👩‍🚀".repeat(200)]);
    expect(new Set(refusals(leader))).toEqual(new Set(["badMessage"]));
  });

  test("a flood is cut off, and a new connection changes neither the allowance nor the tag", async () => {
    const [leader, ally] = await party();
    const { tag } = ally.state.players.get(ally.sessionId);
    for (let sent = 0; sent < 20; sent++) ally.send("say", { phrase: "help" });
    await until(() => ally.errors.length === 20 - TALK_RATE.messages);
    const again = await listening(game.join(leader, { player: KEY }));
    again.send("say", { phrase: "help" });
    await until(() => again.errors.length > 0);
    await skipSeconds(TALK_RATE.seconds);
    again.send("say", { phrase: "thanks" });
    await until(() => leader.heard.at(-1)[1].phrase === "thanks");
    expect(leader.heard).toHaveLength(TALK_RATE.messages + 1);
    expect(refusals(again)).toEqual(["tooFast"]);
    expect([...again.state.players.values()].filter((player) => player.tag === tag)).toEqual([
      again.state.players.get(again.sessionId),
    ]);
  });
});

describe("removal", () => {
  test("frees the seat, and keeps that key out", async () => {
    const [leader, ally] = await party({ private: true });
    leader.send("remove", { sessionId: ally.sessionId });
    expect(await ally.closed).toEqual({ code: REFUSED, text: expect.stringMatching(/^removed/) });
    await until(() => leader.state.players.size === 2);
    for (const spectate of [false, true])
      await expect(game.join(leader, { player: KEY, spectate })).rejects.toThrow(/removed/);
  });

  test("is only for the leader of a private match, and only of others", async () => {
    const [leader, ally] = await party({ private: true });
    const [publicLeader, stranger] = await party();
    ally.send("remove", { sessionId: leader.sessionId });
    publicLeader.send("remove", { sessionId: stranger.sessionId });
    for (const sessionId of [leader.sessionId, "nobody"]) leader.send("remove", { sessionId });
    await until(() => ally.errors.length + publicLeader.errors.length > 1);
    await ticksPass(leader, 3);
    expect([ally, publicLeader].map(refusals)).toEqual([["notLeader"], ["notPrivate"]]);
    expect([leader, publicLeader].map(({ state }) => state.players.size)).toEqual([3, 3]);
  });
});

test("in a battle two allied bots answer a mark, and go to it", async () => {
  const room = await listening(game.create({ mode: "versus" }));
  const { world } = serverRoom(room);
  const marker = serverHero(room);
  const place = { x: marker.home.x, y: 3 };
  room.send("mark", place);
  await until(() => room.heard.length === 2);
  const bots = room.heard[1][1].heroIds.map((id) => world.heroes[id]);
  expect(bots.map((bot) => bot !== marker && bot.team)).toEqual([marker.team, marker.team]);
  await until(() => bots.every((bot) => distance(bot, place) < 4));
});
