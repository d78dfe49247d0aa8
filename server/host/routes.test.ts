import { mkdirSync, writeFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { networkAddresses } from "./network.ts";
import { localServer } from "./testing/local-server.ts";
import { scratchFolder } from "./testing/program.ts";
import { SMALL, ticksOn } from "./testing/visitor.ts";

describe("the list of matches", () => {
  test("shows public matches and never private ones", async () => {
    const { visitor } = await localServer();
    const open = await visitor.create({ ...SMALL, mode: "versus", team: "red", name: "<b>민아</b>" });
    await visitor.create({ ...SMALL, private: true });
    expect(await (await visitor.get("/api/matches")).json()).toEqual([
      {
        roomId: open.roomId,
        mode: "versus",
        size: "skirmish",
        arena: "causeway",
        difficulty: "normal",
        boss: expect.stringMatching(/^(dragon|wyrm|colossus)$/),
        phase: "playing",
        players: ["<b>민아</b>"],
        heroIds: [1],
        freeSeats: 7,
        spectators: 0,
      },
    ]);
  });

  test("takes no filter from a client, and there is no lobby room to send one to", async () => {
    const { visitor } = await localServer();
    const secret = await visitor.create({ ...SMALL, private: true });
    for (const filter of [{ filter: { metadata: { mode: "raid" } } }, {}]) {
      const answer = await visitor.post("/matchmake/joinOrCreate/lobby", JSON.stringify(filter));
      expect(await answer.json()).toEqual({ code: 400, error: expect.stringMatching(/^badOptions/) });
    }
    expect(await (await visitor.get("/api/matches?private=true&metadata[mode]=raid")).json()).toEqual([]);
    await ticksOn(secret);
  });
});

describe("matchmaking", () => {
  test("gives Colyseus's own errors as refusals", async () => {
    const { visitor } = await localServer();
    const { roomId } = await visitor.create();
    await expect(visitor.join("nowhere")).rejects.toMatchObject({
      code: 404,
      message: expect.stringMatching(/^matchOver/),
    });
    await expect(visitor.reconnect("nowhere:token")).rejects.toThrow(/^matchOver/);
    await expect(visitor.reconnect(`${roomId}:wrong`)).rejects.toThrow(/^matchOver/);
    await expect(visitor.create({ size: "huge" })).rejects.toThrow(/^badOptions: size/);
  });

  test("sends a stranger to a legion only if they ask for one", async () => {
    const { visitor } = await localServer();
    const { roomId } = await visitor.create({ size: "legion" });
    expect((await visitor.play({})).state.size).toBe("battle");
    expect((await visitor.play({ size: "legion" })).roomId).toBe(roomId);
  });

  test("answers 413 to a large body, declared or not", async () => {
    const { visitor } = await localServer();
    const body = JSON.stringify({ name: "x".repeat(5000) });
    for (const sent of [body, new Blob([body]).stream()]) {
      const answer = await visitor.post("/matchmake/create/match", sent);
      expect([answer.status, (await answer.json()).error]).toEqual([413, expect.stringMatching(/^tooLarge/)]);
    }
  });

  test("is closed to other sites' pages", async () => {
    const { visitor, url } = await localServer();
    const headers = { Origin: "https://elsewhere.example" };
    const preflight = await fetch(`${url}/matchmake/create/match`, { method: "OPTIONS", headers });
    const simple = await visitor.post("/matchmake/create/match", "{}", {
      ...headers,
      "Content-Type": "text/plain",
    });
    for (const answer of [preflight, simple]) {
      expect(answer.ok).toBe(false);
      expect(answer.headers.has("Access-Control-Allow-Origin")).toBe(false);
    }
    expect(await visitor.listedIds()).toEqual([]);
  });
});

test("the page comes compressed, cached by hash, under a strict policy", async () => {
  const folder = scratchFolder();
  mkdirSync(`${folder}/assets`);
  writeFileSync(`${folder}/index.html`, "<title>Nexusfall</title>");
  writeFileSync(`${folder}/assets/game-1a2b.js`, "play()");
  writeFileSync(`${folder}/assets/game-1a2b.js.br`, brotliCompressSync("play()"));
  const { visitor } = await localServer({}, folder);

  const page = await visitor.get("/", { Range: "bytes=9-3" });
  expect(await page.text()).toBe("<title>Nexusfall</title>");
  expect(page.headers.get("Cache-Control")).toBe("no-cache");
  expect(page.headers.get("Content-Security-Policy")).toContain("default-src 'self'");
  expect(page.headers.get("Content-Security-Policy")).not.toMatch(/unsafe|upgrade-insecure/);
  expect(page.headers.get("X-Content-Type-Options")).toBe("nosniff");

  const script = await visitor.get("/assets/game-1a2b.js", { "Accept-Encoding": "br" });
  expect(script.headers.get("Content-Encoding")).toBe("br");
  expect(script.headers.get("Cache-Control")).toContain("immutable");
  expect(await script.text()).toBe("play()");
  expect((await visitor.get("/assets/gone.js")).status).toBe(404);
});

describe("the server's description", () => {
  test("says when it is stopping", async () => {
    const { visitor, stop } = await localServer();
    const room = await visitor.create();
    expect(await (await visitor.get("/api/server")).json()).toEqual({ stopping: false });
    const stopped = stop(600);
    expect(await (await visitor.get("/api/server")).json()).toEqual({ stopping: true });
    expect((await visitor.get("/readyz")).status).toBe(200);
    await room.leave();
    await stopped;
  });

  test("gives its address on the network to its owner alone", async () => {
    const { visitor, host, port } = await localServer();
    const networkUrl = async () => (await (await visitor.get("/api/server")).json()).networkUrl;
    expect(await networkUrl()).toBeUndefined();
    // Set only now, so that it still listens on loopback.
    host.settings.BIND_ADDRESS = "192.0.2.7";
    expect(await networkUrl()).toBe(`http://192.0.2.7:${port}`);
    host.settings.TRUSTED_PROXIES = 1;
    expect(await networkUrl()).toBeUndefined();
  });

  test("prefers a real interface to a bridge", () => {
    const at = (address, internal = false) => [{ family: "IPv4", address, internal }];
    const interfaces = {
      lo: at("127.0.0.1", true),
      docker0: at("172.17.0.1"),
      eth0: at("169.254.3.4"),
      wlan0: at("192.168.1.20"),
    };
    expect(networkAddresses(undefined, interfaces)).toEqual(["192.168.1.20", "172.17.0.1"]);
  });
});

test("a program is sent to its process under the path that the proxy names", async () => {
  const { visitor, port } = await localServer({ PROCESS_NAME: "game-1" });
  const answer = await visitor.post("/matchmake/create/match", JSON.stringify(SMALL), {
    "X-Forwarded-Prefix": "/game/",
  });
  expect((await answer.json()).publicAddress).toBe(`127.0.0.1:${port}/game/game-1`);
});

test("metrics follow the rooms, on their own port only", async () => {
  const { visitor, metric } = await localServer();
  const room = await visitor.create();
  await visitor.join(room.roomId, { spectate: true });
  await expect(visitor.join("nowhere")).rejects.toThrow();

  await expect.poll(() => metric("nexusfall_clients")).toBe(2);
  for (const series of ["nexusfall_units", "nexusfall_tick_seconds_sum", "nexusfall_sent_bytes_total"]) {
    await expect.poll(() => metric(series)).toBeGreaterThan(0);
  }
  expect(await metric("nexusfall_rooms")).toBe(1);
  expect(await metric('nexusfall_refusals_total{reason="matchOver"}')).toBe(1);
  expect((await visitor.get("/metrics")).status).toBe(404);
});

test("metrics are off unless asked for", async () => {
  expect((await localServer({ METRICS_PORT: "" })).metricsPort).toBeUndefined();
});
