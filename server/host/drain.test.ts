import { BLUE } from "@nexusfall/shared/content/teams";
import { expect, test } from "vitest";
import { localServer } from "./testing/local-server.ts";
import { drop, ticksOn } from "./testing/visitor.ts";

test("a draining server says so, takes nobody new, lets a player return, and stops after the last match", async () => {
  const { visitor, stop } = await localServer();
  const room = await visitor.create();
  expect((await visitor.get("/healthz")).status).toBe(200);
  const stopped = stop(600);

  const health = await visitor.get("/healthz");
  expect([health.status, await health.json()]).toEqual([503, { status: "draining" }]);
  await expect.poll(() => room.state.closingIn).toBeGreaterThan(500);
  await expect(visitor.play()).rejects.toThrow(/^shuttingDown/);
  await expect(visitor.join(room.roomId)).rejects.toThrow(/^shuttingDown/);
  expect(await visitor.listedIds()).toEqual([]);

  const returned = await visitor.reconnect(await drop(room));
  expect(returned.sessionId).toBe(room.sessionId);
  await ticksOn(returned);
  await returned.leave();
  await stopped;
  await expect(visitor.get("/healthz")).rejects.toThrow();
});

test("a match that outlasts the time allowed is closed with the reason", async () => {
  const { visitor, stop } = await localServer();
  const room = await visitor.create();
  await stop(1);
  expect((await room.left).reason).toMatch(/^shuttingDown/);
});

test("a siege that outlasts it ends with its result first", async () => {
  const { visitor, stop } = await localServer();
  const room = await visitor.create({ mode: "siege" });
  await ticksOn(room);
  await stop(1);
  expect((await room.left).reason).toMatch(/^shuttingDown/);
  expect(room.state).toMatchObject({ phase: "over", winner: BLUE });
  expect(room.state.time).toBeGreaterThan(0);
});
