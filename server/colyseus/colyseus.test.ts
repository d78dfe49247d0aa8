// One test for each thing in this folder that an upgrade of Colyseus could change without a type error.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Encoder } from "@colyseus/schema";
import { LabState } from "@nexusfall/shared/protocol/lab";
import { matchMaker, Protocol } from "colyseus";
import { Redis } from "ioredis";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { serverRoom } from "../rooms/testing/rooms.ts";
import { ticksPass, until, useServer } from "../rooms/testing/server.ts";
import { localRoom, removeListingsOf, reserveIn, restoreOwnListings } from "./matchmaker.ts";
import { WriteBehindDriver } from "./redis-driver.ts";
import { bytesFrame, messageFrame, patchesOf, relay } from "./relay.ts";
import { ScreenedSocket, socketOf } from "./transport.ts";

const game = useServer();
const clientOf = (room) => serverRoom(room).clients.get(room.sessionId);

test("a client's `ref` is our socket, and no frame reaches a room but through its screen", async () => {
  const room = await game.create();
  const socket = socketOf(clientOf(room));
  expect(socket).toBeInstanceOf(ScreenedSocket);
  expect(socket.stream.bytesWritten).toBeGreaterThan(0);

  const screened = [];
  socket.screen = (frame) => screened.push(frame[0]) === 0;
  room.send("rename", { name: "Unheard" });
  room.leave();
  await until(() => screened.length === 2);
  await ticksPass(room, 3);
  expect(room.state.players.get(room.sessionId).name).toBe("");
});

test("inputs that we read ourselves keep their unchanged fields, and Colyseus acknowledges them", async () => {
  const room = await game.create({ wait: true });
  const input = room.input();
  const taken = [];
  const queue = serverRoom(room).inputs.get(room.sessionId);
  const take = queue.take.bind(queue);
  queue.take = (count) => take(count).filter((frame) => taken.push(frame));
  for (const change of [{ moveX: 0.5, fire: true }, { aim: 2 }]) {
    input.data.assign(change);
    input.send();
  }
  await until(() => input.lastProcessed === 2);
  expect(taken).toMatchObject([
    { moveX: 0.5, fire: true, aim: 0, dash: false },
    { moveX: 0.5, fire: true, aim: 2, dash: false },
  ]);
});

test("a socket that is not admitted is not handed to Colyseus", async () => {
  const socket = new WebSocket(`ws://127.0.0.1:${game.server.port}/process/nowhere?sessionId=a`);
  const heard = [];
  socket.on("message", (frame) => heard.push(frame));
  const [, reason] = await once(socket, "close");
  expect([`${reason}`.split(":")[0], heard]).toEqual(["matchOver", []]);
});

test("a place can be reserved without the room's listing, and its ticket comes back as `auth`", async () => {
  const { roomId } = await game.create();
  const ticket = { personId: "someone", name: "Ana", bookedAt: 1 };
  const room = await game.enter(game.sdk.consumeSeatReservation(await reserveIn(localRoom(roomId), ticket)));
  expect(clientOf(room).auth).toEqual(ticket);
  expect(localRoom("constructor")).toBeUndefined();
});

test("a process's listings can be removed, and put back", async () => {
  const { roomId } = await game.create();
  await removeListingsOf(matchMaker.processId);
  expect(await matchMaker.query()).toEqual([]);
  await restoreOwnListings();
  expect(await matchMaker.query()).toMatchObject([{ roomId }]);
});

test("the Redis driver changes a listing at once, and waits for no write", async () => {
  const commands = [];
  const never = (name) => () => new Promise(() => commands.push(name));
  const redis = Object.assign(new Redis({ lazyConnect: true }), { hset: never("hset"), hdel: never("hdel") });
  const driver = new WriteBehindDriver(redis, expect.unreachable);
  const listing = { roomId: "room", clients: 0 };
  await driver.update(listing, { $inc: { clients: 1 } });
  await driver.remove("room");
  expect([listing.clients, commands]).toEqual([1, ["hset", "hdel"]]);
});

test("frames made elsewhere reach a client as its room's own would", async () => {
  const lab = await game.sdk.create("lab", {}, LabState);
  await until(() => lab.state.round > 0);
  const heard = [];
  lab.onMessage("*", (type, payload) => heard.push([type, payload]));
  relay(clientOf(lab), messageFrame("words", { a: 1 }));
  relay(clientOf(lab), bytesFrame("bytes", Uint8Array.of(1, 2)));
  await until(() => heard.some(([type]) => type === "bytes"));
  expect(heard).toContainEqual(["words", { a: 1 }]);
  expect(heard).toContainEqual(["bytes", Uint8Array.of(1, 2)]);
  expect(patchesOf(new LabState())()[0]).toBe(Protocol.ROOM_STATE_PATCH);
});

test("an encoder's buffer has the size that we set", () => {
  expect(new Encoder(new LabState()).sharedBuffer.length).toBe(256 * 1024);
});

test("no source outside this folder touches a member that is marked as private", () => {
  const root = join(import.meta.dirname, "../..");
  const sources = ["server", "client", "shared"]
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file)),
    )
    .filter((file) => /\.tsx?$/.test(file) && !/node_modules|testing|e2e|\.test\.|colyseus/.test(file));
  expect(sources.length).toBeGreaterThan(100);
  const reaching = sources.filter((file) =>
    /\._[a-z]|\["_[a-z]/.test(readFileSync(join(root, file), "utf8")),
  );
  expect(reaching).toEqual([]);
});
