import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { connect } from "node:net";
import { REFUSED, refusalText } from "@nexusfall/shared/protocol/refusals";
import { matchMaker, Protocol } from "colyseus";
import { describe, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { clientAddress } from "./client-address.ts";
import { localServer } from "./testing/local-server.ts";
import { drop, SMALL, ticksOn } from "./testing/visitor.ts";

const WAITING = { ...SMALL, wait: true };

describe("one address", () => {
  test("gets fifty people into seats at once, by default", async () => {
    const { visitor } = await localServer();
    const rooms = await Promise.all(Array.from({ length: 50 }, () => visitor.play()));
    await expect.poll(() => rooms.filter((room) => room.state.players.has(room.sessionId)).length).toBe(50);
    expect(await visitor.listedIds()).toHaveLength(7);
  });

  test("opens only so many rooms, even all at once, and gets them back as they close", async () => {
    const { from } = await localServer({ TRUSTED_PROXIES: "1", MAX_ROOMS_PER_ADDRESS: "3" });
    const greedy = from("198.51.100.1");
    const tries = await Promise.allSettled(Array.from({ length: 30 }, () => greedy.create(WAITING)));
    const rooms = tries.flatMap((attempt) => (attempt.status === "fulfilled" ? [attempt.value] : []));
    expect(rooms).toHaveLength(3);
    await expect(greedy.create()).rejects.toMatchObject({
      code: 429,
      message: expect.stringMatching(/^tooManyRooms/),
    });

    await from("198.51.100.2").create(WAITING);
    await rooms[0].leave();
    await vi.waitFor(() => greedy.create(WAITING), 30_000);
  });

  test("opens one legion by default, and no second", async () => {
    const { visitor } = await localServer();
    const legion = { size: "legion", wait: true };
    await visitor.create(legion);
    await expect(visitor.create(legion)).rejects.toThrow(/^tooManyRooms/);
  });

  test("has room for a class of thirty, beside three Labs, however often they close the tab", async () => {
    const { visitor } = await localServer();
    for (let labs = 0; labs < 3; labs++) await visitor.openLab();
    const pupils = Array.from({ length: 30 }, (_, pupil) => ({
      player: `the key of pupil ${pupil}`,
      size: "battle",
    }));
    for (let visit = 0; visit < 3; visit++) {
      await Promise.all((await Promise.all(pupils.map(visitor.play))).map(drop));
    }
    expect(await visitor.listedIds()).toHaveLength(4);
  });

  test("holds no more rooms by dropping from them, though a person's own abandoned match makes way", async () => {
    const { visitor } = await localServer({ MAX_ROOMS_PER_ADDRESS: "2" });
    const [ana, bo, cy] = ["Ana", "Bo", "Cy"].map((name) => ({
      ...WAITING,
      player: `the secret key of ${name}`,
    }));
    const rooms = [await visitor.create(ana), await visitor.create(bo)];
    await Promise.all(rooms.map(drop));
    await expect
      .poll(async () => (await matchMaker.query()).every(({ metadata }) => metadata.empty))
      .toBe(true);
    await expect(visitor.create(cy)).rejects.toThrow(/^tooManyRooms/);
    await expect(visitor.create({ ...ana, size: "war" })).rejects.toThrow(/^tooManyRooms/);
    expect(await visitor.listedIds()).toHaveLength(2);
    const { roomId } = await visitor.create(ana);
    expect(await visitor.listedIds()).toEqual([roomId, rooms[1].roomId].sort());
  });

  test("cannot take every Lab", async () => {
    const { from } = await localServer({ TRUSTED_PROXIES: "1" });
    const openLab = (address) => from(address).post("/matchmake/create/lab", "{}");
    const statuses = [];
    for (let i = 0; i < 4; i++) statuses.push((await openLab("198.51.100.1")).status);
    expect(statuses).toEqual([200, 200, 200, 429]);
    expect((await openLab("198.51.100.2")).status).toBe(200);
  });

  test("holds only so many connections", async () => {
    const { visitor } = await localServer({ MAX_CONNECTIONS_PER_ADDRESS: "2" });
    const { roomId } = await visitor.create(WAITING);
    const second = await visitor.join(roomId);
    await expect(visitor.join(roomId)).rejects.toThrow(/^tooManyConnections/);
    await second.leave();
    await vi.waitFor(() => visitor.join(roomId), 30_000);
  });

  test.for(["ping", "pong"])(
    "may send a burst of %ss, and is cut off with the reason for a flood",
    async (frame) => {
      const { visitor, url } = await localServer();
      const seat = await (await visitor.post("/matchmake/create/match", JSON.stringify(WAITING))).json();
      const socket = new WebSocket(`${url}/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`);
      await once(socket, "message");
      socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
      for (let count = 0; count < 500; count++) socket[frame]();
      for (let patches = 0; patches < 10; patches++) await once(socket, "message");
      for (let count = 0; count < 500; count++) socket[frame]();
      const [code, reason] = await once(socket, "close");
      expect([code, String(reason)]).toEqual([REFUSED, refusalText("tooFast")]);
    },
  );

  test("cannot fill the server with silent sockets", async () => {
    const { port } = await localServer({ MAX_CONNECTIONS_PER_ADDRESS: "1" });
    const sockets = Array.from({ length: 9 }, () => connect(port, "127.0.0.1").resume());
    await Promise.any(sockets.map((socket) => once(socket, "close")));
    expect(sockets.filter((socket) => socket.closed)).toHaveLength(1);
  });

  test("is slowed down on joins and on requests, while others and the health check are not", async () => {
    const { from } = await localServer({
      TRUSTED_PROXIES: "1",
      MAX_JOINS_PER_MINUTE: "1",
      MAX_REQUESTS_PER_MINUTE: "3",
    });
    const hasty = from("198.51.100.1");
    await expect(hasty.join("nowhere")).rejects.toThrow(/^matchOver/);
    await expect(hasty.join("nowhere")).rejects.toThrow(/^tooFast/);
    expect((await hasty.get("/api/matches")).status).toBe(200);
    expect((await hasty.get("/api/matches")).status).toBe(429);
    expect((await hasty.get("/healthz")).status).toBe(200);
    expect((await from("198.51.100.2").get("/api/matches")).status).toBe(200);
  });

  test("gains nothing by forging headers", async () => {
    const { visitor } = await localServer({ MAX_REQUESTS_PER_MINUTE: "1" });
    await visitor.get("/api/matches");
    const forged = {
      "X-Forwarded-For": "198.51.100.1",
      "X-Real-IP": "198.51.100.2",
      "X-Client-IP": "198.51.100.3",
    };
    expect((await visitor.get("/api/matches", forged)).status).toBe(429);
  });

  test.for([
    [0, "198.51.100.1", "::ffff:10.0.0.5", "10.0.0.5"],
    [1, "203.0.113.7, 198.51.100.1", "10.0.0.5", "198.51.100.1"],
    [2, "203.0.113.7, 198.51.100.1, 10.0.0.9", "10.0.0.5", "198.51.100.1"],
    [2, "198.51.100.1", "10.0.0.5", "198.51.100.1"],
    [1, "not an address", "10.0.0.5", "10.0.0.5"],
    [1, undefined, "10.0.0.5", "10.0.0.5"],
    [1, "2001:db8:1:2:aaaa::1", "10.0.0.5", "2001:db8:1:2::/64"],
  ] as const)("behind %i proxies, with %s from %s, is %s", ([proxies, header, remoteAddress, expected]) => {
    const request = { headers: { "x-forwarded-for": header }, socket: { remoteAddress } };
    expect(clientAddress(request as IncomingMessage, { TRUSTED_PROXIES: proxies, OUTER_PROXIES: 0 })).toBe(
      expected,
    );
  });
});

describe("a full server", () => {
  test("turns new matches away, and still lets people into the running ones", async () => {
    const { visitor } = await localServer({ CAPACITY: "1" });
    const [room] = [await visitor.create(), await visitor.create(WAITING)];
    await expect(visitor.create()).rejects.toMatchObject({
      code: 503,
      message: expect.stringMatching(/^serverFull/),
    });
    expect((await visitor.play()).roomId).toBe(room.roomId);
    await ticksOn(room);
  });

  test("has few Labs, which leave room for matches", async () => {
    const { visitor } = await localServer({ MAX_LABS: "1" });
    await visitor.openLab();
    await expect(visitor.openLab()).rejects.toThrow(/^labFull/);
    await ticksOn(await visitor.create());
  });
});
