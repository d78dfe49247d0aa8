import { expect, onTestFinished, test } from "vitest";
import { labEntrance } from "../client/net/lab-link.ts";
import { ServerApi } from "../client/net/server-api.ts";
import { WorldLink } from "../client/net/world-link.ts";
import { serverHero, serverRoom } from "../server/rooms/testing/rooms.ts";
import { skipSeconds, ticksPass, until, useServer } from "../server/rooms/testing/server.ts";
import { joinThrough } from "./frame-loop.ts";
import { OUTAGES, startLagProxy } from "./lag-proxy.ts";
import { connect, dial, QUICK } from "./testing/poor-link.ts";

const game = useServer({ MAX_LABS: "1" });
const HANDSHAKE = /^GET .*sessionId/;
const people = (link) => [...serverRoom(link).state.players.values()].map(({ connected }) => connected);

test.each(OUTAGES)(
  "a lone player keeps seat and match when a %s also takes the handshake of their return",
  async (outage) => {
    const { link, proxy } = await connect(game, { lag: QUICK });
    const [hero, firstSession] = [serverHero(link), link.sessionId];
    const handshake = proxy.sees(HANDSHAKE);
    proxy.fail("reset")();
    await handshake;
    const restore = proxy.fail(outage);
    // A stalled handshake is given up, and still reaches the server afterwards.
    if (outage === "stall") await proxy.sees(/^POST/);
    restore();

    await until(() => link.status === "connected" && link.sessionId !== firstSession);
    await ticksPass(link, 10);
    expect([link.status, serverHero(link), people(link)]).toEqual(["connected", hero, [true]]);
  },
);

test("a link that speaks again after a short stall keeps its socket", async () => {
  const { link, proxy } = await connect(game, { lag: QUICK });
  const { sessionId } = link;
  const restore = proxy.fail("stall");
  await until(() => link.status === "reconnecting");
  restore();
  await until(() => link.status === "connected");
  await ticksPass(link, 10);
  expect(link.sessionId).toBe(sessionId);
  await until(() => link.stats.kilobytesPerSecond > 1);
});

test("a join whose packets vanish says so, and gets in once the link is back", async () => {
  const { roomId } = await game.create();
  const { link, proxy } = await dial(game, { roomId, lag: QUICK });
  const restore = proxy.fail("blackhole");
  expect([link.status, link.trouble]).toEqual(["joining", null]);
  await until(() => link.trouble === "serverGone");
  restore();
  await link.ready;
  expect([link.status, link.trouble, people(link)]).toEqual(["connected", null, [true, true]]);
});

test("a link so slow that requests overlap still gets one seat", async () => {
  const { roomId } = await game.create();
  const { link } = await dial(game, { roomId, lag: { roundTripMs: 1100, jitterMs: 0 } });
  await link.ready;
  expect([people(link), serverRoom(link).state.freeSeats]).toEqual([[true, true], 6]);
});

test("a client whose match closed while it was away is told that it is over", async () => {
  const { link, proxy } = await connect(game, { lag: QUICK });
  const restore = proxy.fail("cut");
  await serverRoom(link).disconnect();
  restore();
  await until(() => link.status === "closed");
  expect(link.endReason).toBe("matchOver");
});

test("a Lab that is refused a new room while its old one lingers goes on trying", async () => {
  const proxy = await startLagProxy(game.server.port, QUICK);
  const lab = new WorldLink(labEntrance(new ServerApi(() => `http://127.0.0.1:${proxy.port}/`)));
  onTestFinished(() => {
    lab.close();
    proxy.close();
  });
  await lab.ready;
  const rejoined = new Promise((resolve) => lab.onRejoin(resolve));
  const refused = proxy.sees(/^POST/).then(() => proxy.sees(/^POST/));
  proxy.fail("blackhole")();
  await refused;
  expect(lab.status).toBe("reconnecting");
  await serverRoom(lab).disconnect();
  await rejoined;
});

test("a refused join ends with the reason", async () => {
  await expect(joinThrough(game.server.port, "any", { size: "huge" }).ready).rejects.toMatchObject({
    reason: "badOptions",
  });
});

test("a link whose key joins from elsewhere ends, and does not fight for the seat", async () => {
  const player = "the-same-person-twice";
  const { link: first } = await connect(game, { lag: QUICK, player });
  const { link: second } = await connect(game, { lag: QUICK, player, roomId: first.roomId });
  await until(() => first.status === "closed");
  expect([first.endReason, second.status, people(second)]).toEqual(["openedElsewhere", "connected", [true]]);
});

test("leaving while the link is down frees the seat once it is back", async () => {
  const { link, proxy } = await connect(game, { lag: QUICK });
  const friend = await game.join(link);
  const restore = proxy.fail("cut");
  await until(() => link.status === "reconnecting");
  link.leave();
  await ticksPass(friend, 10);
  expect(friend.state.players.size).toBe(2);
  restore();
  await until(() => friend.state.players.size === 1);
  await until(() => friend.state.leader === friend.sessionId);
});

test("a spectator who took a seat comes back to it, and one who did not stays a spectator", async () => {
  const { roomId } = await game.create();
  const both = [
    await connect(game, { roomId, lag: QUICK, spectate: true }),
    await connect(game, { roomId, lag: QUICK, spectate: true }),
  ];
  both[0].link.send("seat", {});
  await until(() => both[0].link.heroId !== null);
  const before = both.map(({ link }) => link.heroId);
  for (const { link, proxy } of both) {
    const rejoined = new Promise((resolve) => link.onRejoin(resolve));
    proxy.fail("reset")();
    await rejoined;
  }
  expect(both.map(({ link }) => link.heroId)).toEqual(before);
});

test("a player whose seat was given away comes back as a spectator, and is told", async () => {
  const { link, proxy } = await connect(game, { lag: QUICK });
  for (let others = 0; others < 7; others++) await game.join(link);
  const restore = proxy.fail("cut");
  await until(() => people(link).includes(false));
  await skipSeconds(61);
  await game.join(link);
  restore();
  await until(() => link.seatLostAtMs > 0);
  expect([link.status, link.heroId]).toEqual(["connected", null]);
});
