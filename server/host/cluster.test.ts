import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CloseCode } from "colyseus.js";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { composeStack } from "./testing/compose-stack.ts";
import { drop, SMALL, ticksOn, Visitor } from "./testing/visitor.ts";

const NEW = "updated";
let bundle: string;
let newBundle: string;
let buildId: string;
beforeAll(() => {
  const out = mkdtempSync(join(tmpdir(), "nexusfall-build-"));
  buildId = `${execFileSync("npm", ["run", "build", "--", "--out", out])}`.split(/Built (\w+)/)[1];
  bundle = join(out, "nexusfall.js");
  // The same game under another build id, whose page says so in its title.
  const copy = `${out}-new`;
  cpSync(out, copy, { recursive: true, filter: (file) => !/\.(br|gz)$/.test(file) });
  newBundle = join(copy, "nexusfall.js");
  const change = (file, from, to) => writeFileSync(file, readFileSync(file, "utf8").replaceAll(from, to));
  change(newBundle, buildId, NEW);
  change(join(copy, "client/index.html"), "</title>", ` ${NEW}</title>`);
  return () => [out, copy].map((folder) => rmSync(folder, { recursive: true }));
}, 180_000);

const PLAYER = "the key of one person";
const idsOf = (rooms: { roomId: string }[]) => rooms.map(({ roomId }) => roomId).sort();

test.for(["plain HTTP", "TLS on another port"])(
  "people join, watch and come back on both processes, over %s",
  async (way) => {
    const stack = await composeStack(bundle);
    const secure = way !== "plain HTTP";
    if (secure) {
      // The certificate comes from an authority that this Caddy has just made up.
      vi.stubEnv("NODE_TLS_REJECT_UNAUTHORIZED", "0");
      onTestFinished(() => void vi.unstubAllEnvs());
    }
    const visitor = secure ? new Visitor(stack.tlsUrl) : stack.visitor;
    await expect.poll(async () => (await visitor.get("/")).status).toBe(200);
    expect((await visitor.get("/")).headers.has("Strict-Transport-Security")).toBe(secure);

    const rooms = await stack.twoMatches(visitor);
    expect(await visitor.listedIds()).toEqual(idsOf(rooms));
    for (const { roomId } of rooms) {
      const player = await visitor.join(roomId, { name: "Mina" });
      const spectator = await visitor.join(roomId, { spectate: true });
      await expect.poll(() => spectator.state.players.get(player.sessionId)?.name).toBe("Mina");
      const returned = await visitor.reconnect(await drop(player));
      expect(returned.sessionId).toBe(player.sessionId);
      await ticksOn(returned);
      expect(spectator.state.players.size).toBe(2);
    }
  },
);

test("each process serves what the other is recording in their shared folder", async () => {
  const { games, twoMatches } = await composeStack(bundle);
  const rooms = await twoMatches();
  for (const [holder, room] of rooms.entries()) {
    const read = async (path) => (await games[1 - holder].direct.get(path)).json();
    await expect.poll(() => room.state.recording).toBeTruthy();
    const id = room.state.recording;
    await expect.poll(() => read(`/replays/room/${room.roomId}`)).toEqual({ id, waiting: false });
    await expect
      .poll(() => read(`/replays/${id}/index`))
      .toMatchObject({ header: { id }, segments: expect.arrayContaining([expect.anything()]), ending: null });
  }
});

test("a new match goes to the process with the most room, until both are full", async () => {
  const { games, visitor } = await composeStack(bundle, { CAPACITY: "3", MAX_ROOMS_PER_ADDRESS: "100" });
  const war = await visitor.create({ size: "war", wait: true });
  const battles = [];
  for (let count = 0; count < 3; count++) battles.push(await visitor.create({ wait: true }));
  await expect(visitor.create({ wait: true })).rejects.toThrow(/^serverFull/);

  const holder = ({ roomId }) => games.findIndex((game) => game.output.includes(roomId));
  await expect.poll(() => battles.map(holder)).toEqual(Array(3).fill(1 - holder(war)));
  await ticksOn(await visitor.join(war.roomId));
});

test("an address's limit on rooms spans the processes, whatever address it claims", async () => {
  const stack = await composeStack(bundle, { MAX_ROOMS_PER_ADDRESS: "2" });
  const rooms = await stack.twoMatches();
  const forger = new Visitor(stack.visitor.url, "203.0.113.9");
  await expect(forger.create()).rejects.toThrow(/^tooManyRooms/);

  await Promise.all(rooms.map((room) => room.leave()));
  await expect.poll(() => forger.listedIds()).toEqual([]);
  await stack.twoMatches(forger);
});

test.for([0, 1])(
  "when process %i is killed, the other's match goes on and its own players are told",
  async (index) => {
    const { games, visitor, twoMatches } = await composeStack(bundle);
    const rooms = await twoMatches();
    const [lost, kept] = [rooms[index], rooms[1 - index]];
    Object.assign(lost.reconnection, { enabled: true, minUptime: 0, maxDelay: 500, maxRetries: 100 });
    await games[index].kill();

    expect((await lost.left).reason).toMatch(/^matchOver/);
    await ticksOn(kept);
    await expect.poll(() => visitor.listedIds()).toEqual([kept.roomId]);
    await expect(visitor.reconnect(lost.reconnectionToken)).rejects.toThrow(/^matchOver/);
    await ticksOn(await visitor.join(kept.roomId));
    await ticksOn(await visitor.create());
  },
);

test("matches outlive Redis, and can be joined again once it is back, empty", async () => {
  const { redis, startRedis, games, visitor, twoMatches } = await composeStack(bundle);
  const rooms = await twoMatches();
  await redis.kill();

  for (const { direct } of games)
    await expect.poll(async () => (await direct.get("/healthz")).status).toBe(503);
  await expect(visitor.play()).rejects.toThrow(/^unavailable/);
  // Whichever process the visitor is kept on, one of the two matches is on the other.
  for (const { roomId } of rooms) await (await visitor.join(roomId, { player: PLAYER })).leave();
  expect((await visitor.get("/")).status).toBe(200);
  await Promise.all(rooms.map((room) => ticksOn(room, 30)));

  await startRedis();
  for (const { direct } of games) await expect.poll(() => direct.listedIds()).toEqual(idsOf(rooms));
  for (const { roomId } of rooms) {
    const newcomer = await visitor.join(roomId);
    expect(newcomer.state.players.size).toBe(2);
  }
  await ticksOn(await visitor.create());
  for (const game of games) expect(game.output).not.toContain('"level":"error"');
});

test("a Redis that hangs makes joins fail rather than wait, and a process can still be stopped", async () => {
  const { redis, games, visitor, twoMatches } = await composeStack(bundle);
  const rooms = await twoMatches();
  redis.child.kill("SIGSTOP");
  await expect(visitor.play()).rejects.toThrow(/^unavailable/);
  for (const { roomId } of rooms) await ticksOn(await visitor.join(roomId));

  games[0].child.kill("SIGINT");
  expect((await rooms[0].left).reason).toMatch(/^shuttingDown/);
  expect(await games[0].ended).toBe(0);
  await ticksOn(rooms[1]);
});

test("on SIGTERM new matches go to the other process, and a player can come back even with both draining", async () => {
  const { games, visitor, twoMatches } = await composeStack(bundle);
  const [room] = await twoMatches();
  games[0].child.kill("SIGTERM");
  await expect.poll(() => room.state.closingIn).toBeGreaterThan(0);

  const fresh = await games[0].direct.post("/matchmake/create/match", JSON.stringify(SMALL));
  expect((await fresh.json()).publicAddress).toMatch(/\/game-2$/);

  games[1].child.kill("SIGTERM");
  await games[1].prints(/shutting down/);
  await expect(visitor.create()).rejects.toThrow(/^shuttingDown/);
  const returned = await visitor.reconnect(await drop(room));
  await ticksOn(returned);
  await returned.leave();
  expect(await games[0].ended).toBe(0);
  expect(games[0].output).not.toContain('"level":"error"');
});

test("a process that is stopped just after another has started warns the proxy before it goes", async () => {
  const { games } = await composeStack(bundle);
  games[1].child.kill("SIGTERM");
  await expect.poll(async () => (await games[1].direct.get("/readyz")).status).toBe(503);
  expect(await games[1].ended).toBe(0);
});

test("a process that starts before Redis waits for it, and can be stopped meanwhile", async () => {
  const { redis, startRedis, startGame } = await composeStack(bundle);
  await redis.kill();
  const [patient, stopped] = [startGame("game-3"), startGame("game-4")];
  await Promise.all([patient.prints(/waiting for Redis/), stopped.prints(/waiting for Redis/)]);
  stopped.child.kill("SIGTERM");
  expect(await stopped.ended).toBe(0);

  await startRedis();
  await patient.prints(/process found/);
});

test("fifty people behind one address get seats at once", async () => {
  const { visitor } = await composeStack(bundle);
  const rooms = await Promise.all(Array.from({ length: 50 }, () => visitor.play()));
  await expect.poll(() => rooms.filter((room) => room.state.players.has(room.sessionId)).length).toBe(50);
});

describe("in the middle of an update", () => {
  /** Process 0 runs the new version, and process 1 the old, with a match of one player on it. */
  async function halfUpdated() {
    const stack = await composeStack(bundle);
    await stack.replaceGame(0, newBundle);
    const old = await stack.visitor.create({ ...SMALL, build: buildId, player: PLAYER });
    const post = async (path, options) =>
      (await stack.visitor.post(`/matchmake/${path}`, JSON.stringify(options))).json();
    return { ...stack, old, post };
  }

  test("each page plays on a process of its own version, and a wrong one is told where the right one is", async () => {
    const { visitor, old, post } = await halfUpdated();
    expect((await visitor.play({ ...SMALL, build: buildId })).roomId).toBe(old.roomId);
    expect((await post("joinOrCreate/match", { ...SMALL, build: NEW })).publicAddress).toMatch(/game-1$/);
    await ticksOn(await visitor.join(old.roomId));

    const wrongPage = { code: 409, error: expect.stringMatching(/^newVersion/), process: "game-2" };
    expect(await post(`joinById/${old.roomId}`, { build: NEW })).toEqual(wrongPage);
    expect(await post("joinOrCreate/match", { build: NEW, player: PLAYER })).toEqual(wrongPage);
    expect(await (await visitor.get("/game-2/?process")).text()).toContain("<title>Nexusfall");
  });

  test("the last old process finishes its matches, lets friends in, and sends everyone else to the new one", async () => {
    const { visitor, games, old, post } = await halfUpdated();
    const waiting = await visitor.create({ ...SMALL, build: buildId, wait: true });
    games[1].child.kill("SIGTERM");
    await expect.poll(() => waiting.state.closingIn).toBeGreaterThan(0);

    await expect.poll(async () => (await games[1].direct.get("/readyz")).status).toBe(503);
    expect(await (await visitor.get("/api/server")).json()).toEqual({ stopping: false });
    await ticksOn(await visitor.join(waiting.roomId, { build: buildId }));
    await ticksOn(await visitor.join(old.roomId, { build: buildId, player: PLAYER }));
    expect((await visitor.play()).roomId).not.toBe(old.roomId);
    expect(await post("joinOrCreate/match", { build: buildId })).toMatchObject({ process: "game-1" });
  });
});

test("an update of one process at a time, under load, refuses nobody and ends no match", async () => {
  const { visitor, games, replaceGame } = await composeStack(bundle, {
    MAX_JOINS_PER_MINUTE: "100000",
    MAX_REQUESTS_PER_MINUTE: "100000",
    MAX_ROOMS_PER_ADDRESS: "100",
  });
  const buildAt = async (path) => ((await (await visitor.get(path)).text()).includes(NEW) ? NEW : buildId);
  /** As the page does: loads, joins, and if told to, fetches another process's page and joins with that. */
  async function open(path, options, page = "/", hops = 0) {
    const answer = await visitor.post(
      `/matchmake/${path}`,
      JSON.stringify({ ...options, build: await buildAt(page) }),
    );
    const body = await answer.json();
    if (body.process && hops < 2) return open(path, options, `/${body.process}/?process`, hops + 1);
    expect(body.error, `${path} at ${answer.url}`).toBeUndefined();
    return visitor.take(body);
  }
  const heroOf = (room) => [room.roomId, room.state.players.get(room.sessionId).heroId];

  let visits = 0;
  let updating = true;
  const people = Array.from({ length: 12 }, async (_, person) => {
    const options = { ...SMALL, mode: person % 2 ? "raid" : "versus", player: `${PLAYER} of ${person}` };
    for (; updating; visits++) {
      const room = await open("joinOrCreate/match", options);
      await ticksOn(room, 5 + 2 * person);
      await drop(room);
      const reloaded = await open(`joinById/${room.roomId}`, options);
      expect(heroOf(reloaded)).toEqual(heroOf(room));
      await ticksOn(reloaded, 10);
      expect(await reloaded.leave()).toBe(CloseCode.CONSENTED);
    }
  });
  const update = async () => {
    for (const index of [0, 1, null]) {
      const before = visits;
      await expect.poll(() => visits).toBeGreaterThan(before + people.length);
      if (index !== null) await replaceGame(index, newBundle);
    }
    updating = false;
  };
  await Promise.all([update(), ...people]);
  for (const game of games) expect(game.output).not.toContain('"level":"error"');
});

test("behind an outer proxy, each visitor has limits of their own, and cannot forge more", async () => {
  const { visitor } = await composeStack(bundle, { OUTER_PROXIES: "1", MAX_ROOMS_PER_ADDRESS: "1" });
  for (const address of ["203.0.113.1", "203.0.113.2"]) await new Visitor(visitor.url, address).create();
  await expect(new Visitor(visitor.url, "203.0.113.3, 203.0.113.1").create()).rejects.toThrow(
    /^tooManyRooms/,
  );
});
