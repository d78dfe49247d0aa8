import { classId } from "@nexusfall/shared/content/heroes/classes";
import { describe, expect, test } from "vitest";
import { serverHero, serverRoom } from "./testing/rooms.ts";
import { ticksPass, until, useServer } from "./testing/server.ts";

const game = useServer();
const KEY = "a-key-of-sixteen-or-more";

const playerOf = (room) => room.state.players.get(room.sessionId);
const heroOf = (room) => room.state.heroes[playerOf(room).heroId];

async function withOffer(options = {}) {
  const room = await game.create(options);
  serverHero(room).level = 1;
  await until(() => heroOf(room).offer.length === 3);
  return room;
}

describe("a class", () => {
  test("is the ranger unless another is asked for, on joining early or late", async () => {
    const first = await game.create();
    await ticksPass(first, 2);
    const others = [await game.join(first, { class: "mage" }), await game.join(first, { class: "mage" })];
    await ticksPass(others[1], 2);
    expect([first, ...others].map((room) => heroOf(room).classId)).toEqual(
      ["ranger", "mage", "mage"].map(classId),
    );
  });

  test("changes at once in the waiting room, and in a battle only after a fall", async () => {
    const room = await game.create({ wait: true });
    room.send("class", { class: "knight" });
    await until(() => heroOf(room).classId === classId("knight"));
    room.send("start");
    await until(() => room.state.time > 0);
    room.send("class", { class: "marshal" });
    await until(() => playerOf(room).class === "marshal");
    await ticksPass(room, 3);
    expect(heroOf(room).classId).toBe(classId("knight"));
    Object.assign(serverHero(room), { health: 0, respawnIn: 0.1 });
    await until(() => heroOf(room).classId === classId("marshal"));
  });

  test("that does not exist is refused by name", async () => {
    await expect(game.create({ class: "dragon" })).rejects.toThrow(/^badOptions: class/);
    const room = await game.create();
    room.send("class", { class: "__proto__" });
    await until(() => room.errors.length > 0);
    expect(room.errors).toEqual([expect.stringMatching(/^badMessage: class: class/)]);
  });
});

describe("a fall", () => {
  test("cannot be left by changing sides, or by leaving and joining again", async () => {
    const witness = await game.create({ mode: "versus", spectate: true });
    const room = await game.join(witness, { player: KEY });
    const { heroId } = playerOf(room);
    Object.assign(serverHero(room), { health: 0, respawnIn: 60 });
    room.send("seat", { team: "red" });
    await until(() => room.errors.length > 0);
    expect(room.errors[0]).toMatch(/^fallen/);
    await room.leave();
    await until(() => witness.state.players.size === 0);
    expect(playerOf(await game.join(witness, { player: KEY })).heroId).toBe(heroId);
  });

  test("cannot be left by a swap, which waits until both heroes stand", async () => {
    const blue = await game.create({ mode: "versus", team: "blue" });
    const red = await game.join(blue, { team: "red" });
    const hero = serverHero(blue);
    blue.send("swap", { offer: true });
    await until(() => playerOf(blue).wantsSwap);
    Object.assign(hero, { health: 0, respawnIn: 60 });
    for (const room of [red, blue]) room.send("swap", { offer: true });
    await until(() => blue.errors.length > 0 && playerOf(red).wantsSwap);
    await ticksPass(red, 3);
    expect([serverHero(blue).id, blue.errors[0]]).toEqual([hero.id, expect.stringMatching(/^fallen/)]);
    hero.respawnIn = 0.1;
    await until(() => playerOf(red).heroId === hero.id);
  });
});

test("a hero that a player has passed through gets its own class back", async () => {
  const room = await game.create({ mode: "versus", wait: true });
  const classes = () => room.state.heroes.map((hero) => hero.classId);
  const before = classes();
  room.send("class", { class: "mage" });
  room.send("seat", { team: "red" });
  await until(() => heroOf(room).team === 1);
  await ticksPass(room, 2);
  expect(classes()).toEqual(before);
});

describe("an upgrade", () => {
  test("is taken by its place in the offer, and one more than was earned is refused", async () => {
    const room = await withOffer();
    const wanted = heroOf(room).offer[1];
    for (const choice of [3, "1", 1, 1]) room.send("upgrade", { choice });
    await until(() => room.errors.length === 3 && heroOf(room).build.length > 0);
    expect([...heroOf(room).build]).toEqual([wanted]);
    expect(room.errors.map((text) => text.split(":")[0])).toEqual(["badMessage", "badMessage", "noOffer"]);
  });

  test("is not a spectator's to take", async () => {
    const spectator = await game.join(await withOffer(), { spectate: true });
    spectator.send("upgrade", { choice: 0 });
    await until(() => spectator.errors.length > 0);
    expect(spectator.errors[0]).toMatch(/^noOffer/);
  });

  test("is kept by a player who leaves and joins again", async () => {
    const room = await withOffer({ player: KEY });
    const witness = await game.join(room, { spectate: true });
    room.send("upgrade", { choice: 0 });
    await until(() => heroOf(room).build.length > 0);
    const build = [...heroOf(room).build];
    await room.leave();
    await until(() => witness.state.players.size === 0);
    const back = await game.join(witness, { player: KEY });
    await ticksPass(back, 3);
    expect([...heroOf(back).build]).toEqual(build);
  });

  test("waits for a player who has dropped, though a bot minds their hero", async () => {
    const room = await withOffer({ player: KEY });
    const offer = [...heroOf(room).offer];
    const witness = await game.join(room, { spectate: true });
    const { world } = serverRoom(room);
    room.connection.transport.ws.close();
    await until(() => !world.heroes[0].hasPlayer);
    await ticksPass(witness, 60);
    const back = await game.join(room, { player: KEY });
    expect([[...heroOf(back).offer], heroOf(back).build.length]).toEqual([offer, 0]);
  });
});

test("a press that is forged, with no energy or during a cooldown, does nothing and is told why", async () => {
  const room = await game.create();
  const press = async (button) => {
    for (const isDown of [true, false]) {
      room.controls.data[button] = isDown;
      room.controls.send();
      await ticksPass(room, 2);
    }
  };
  await press("summon");
  await press("banner");
  await ticksPass(room, 30);
  await press("banner");
  await until(() => room.errors.length === 2);
  expect(room.errors).toEqual([
    "notReady: The summon takes 100 energy.",
    expect.stringMatching(/^notReady: The banner is ready in \d/),
  ]);
  const own = room.state.events.filter(({ hero }) => hero === playerOf(room).heroId);
  expect(own).toHaveLength(1);
});
