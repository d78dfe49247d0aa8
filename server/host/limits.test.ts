import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { connect } from "node:net";
import { REFUSED, refusalText } from "@nexusfall/shared/protocol/refusals";
import { describe, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { Capacity } from "./capacity.ts";
import { clientAddress } from "./client-address.ts";
import { readSettings } from "./settings.ts";
import { localServer } from "./testing/local-server.ts";
import { SMALL, ticksOn } from "./testing/visitor.ts";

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

  test("is cut off for a flood of pongs", async () => {
    const { visitor, url } = await localServer();
    const seat = await (await visitor.post("/matchmake/create/match", JSON.stringify(WAITING))).json();
    const socket = new WebSocket(`${url}/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`);
    await once(socket, "message");
    for (let count = 0; count < 1000; count++) socket.pong();
    const [code, reason] = await once(socket, "close");
    expect([code, String(reason)]).toEqual([REFUSED, refusalText("tooFast")]);
  });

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
    [1, "not an address", "10.0.0.5", "10.0.0.5"],
    [1, undefined, "10.0.0.5", "10.0.0.5"],
    [1, "2001:db8:1:2:aaaa::1", "10.0.0.5", "2001:db8:1:2::/64"],
  ] as const)("behind %i proxies, with %s from %s, is %s", ([proxies, header, remoteAddress, expected]) => {
    const request = { headers: { "x-forwarded-for": header }, socket: { remoteAddress } };
    expect(clientAddress(request as IncomingMessage, proxies)).toBe(expected);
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

  test("holds at least twenty battles by default, and few Labs", () => {
    const capacity = new Capacity(readSettings({}));
    for (let count = 0; count < 20; count++) capacity.admit(`battle ${count}`, "match", 1200);
    for (let count = 0; count < 4; count++) capacity.admit(`lab ${count}`, "lab", 600);
    expect(() => capacity.admit("lab", "lab", 600)).toThrow(/^labFull/);
    expect(() => capacity.admit("war", "match", 4000)).toThrow(/^serverFull/);
  });

  test("is one whose ticks take most of its time, until they ease", () => {
    let now = 0;
    const capacity = new Capacity(readSettings({}), () => now);
    const run = (tickMilliseconds: number) => {
      for (const end = now + 20_000; now < end; now += 33) capacity.spent(tickMilliseconds);
    };
    run(30);
    expect(() => capacity.admit("late", "match", 300)).toThrow(/^serverFull/);
    run(20);
    expect(capacity.spare).toBe(24);
  });
});
