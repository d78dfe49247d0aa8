import { Metadata } from "@colyseus/schema";
import { BossState } from "@nexusfall/shared/protocol/boss-state";
import { HazardState } from "@nexusfall/shared/protocol/hazard-state";
import { DeployableState, HeroState } from "@nexusfall/shared/protocol/hero-state";
import { MatchState } from "@nexusfall/shared/protocol/match-state";
import { NexusState, OutpostState, PropState } from "@nexusfall/shared/protocol/world-state";
import { filePath } from "@nexusfall/shared/recording/addresses";
import { LISTS, TABLES } from "@nexusfall/shared/recording/tables";
import { expect, test } from "vitest";
import { MatchLink } from "../client/net/match-link.ts";
import { ServerApi } from "../client/net/server-api.ts";
import { fastForward } from "../server/recordings/testing/fast-forward.ts";
import { serverRoom, winForBlue } from "../server/rooms/testing/rooms.ts";
import { until, useServer } from "../server/rooms/testing/server.ts";
import { shownAt, sourceOf } from "./testing/replays.ts";
import { noteErrors, readIn, seenIn } from "./testing/scene-errors.ts";

const game = useServer();
const site = () => `http://127.0.0.1:${game.server.port}`;

/** A live client draws this many ticks behind the latest that it has. The fraction compares what lies between two. */
const BEHIND = 2.37;
/** In world units, radians, seconds or shares. It is reached far along a shot, whose angle was rounded. */
const ROUNDING = 0.02;
/** The boss's velocity is 30 times the steps of its place. */
const LOOSER = { "boss.velocity.x": 0.06, "boss.velocity.y": 0.06 };
const SECONDS = 20;

test("a replay shows what a spectator saw, tick by tick", async () => {
  const player = await game.create({ boss: "wyrm", arena: "riverlands", name: "Ana", wait: true });
  const options = { player: "a spectator's own key", spectate: true };
  const link = await new MatchLink(new ServerApi(() => `${site()}/`), { target: player, options }).ready;
  const seen = new Map();
  const huds = new Map();
  link.room.onStateChange((state) => {
    const tick = Math.round(30 * state.time);
    if (!state.running) return;
    huds.set(tick, readIn(state));
    if (tick < 5) return;
    const scene = link.drawn.sceneAt(state.tick - BEHIND, false, null);
    const { round, jumped, pace, ...drawn } = scene;
    seen.set(tick - BEHIND, { ...seenIn(drawn), hud: huds.get(Math.floor(tick - BEHIND)) });
  });
  player.send("start");
  await until(() => link.state.running);
  // A level a second, so that weapons change while their shots are in flight.
  for (let second = 0; second < SECONDS; second++) {
    for (const hero of serverRoom(player).world.heroes) hero.level = Math.min(second, 12);
    await fastForward(game.server, player, 1);
  }
  winForBlue(player);
  await until(() => link.state.phase === "over" && serverRoom(player).recorder.round === null);
  link.close();
  await expect
    .poll(async () => (await (await fetch(`${site()}/api/replays`)).json())[0]?.id)
    .toBe(link.state.recording);

  const file = await (await fetch(site() + filePath(link.state.recording))).arrayBuffer();
  const errors = new Map();
  const live = seen.values();
  for await (const { scene, state } of shownAt(await sourceOf(new Uint8Array(file)), seen.keys())) {
    noteErrors(live.next().value, { ...seenIn(scene), hud: readIn(state) }, errors);
  }
  expect(seen.size).toBeGreaterThan(30 * SECONDS - 10);
  expect([...errors.keys()]).toEqual(
    expect.arrayContaining([
      "units",
      "bursts.x",
      "boss.x",
      "hazards.centres.x",
      "shots.x",
      "events.kind",
      "hud.players.name",
    ]),
  );
  expect([...errors].filter(([path, error]) => error > (LOOSER[path] ?? ROUNDING))).toEqual([]);
});

/** What only a player's own prediction reads, what belongs to the room and not the round, and what the header has. */
const NOT_IN_TABLES = {
  match: `tick round time running tickMs crowd private rematchIn leader freeSeats spectators closingIn recording
    might blueStrength redStrength mode size difficulty arena width height walls timedWalls waters lanes`,
  heroes: `classId dashLeft dashAngle leapSpeed fireCooldown skillCooldown ultimateCooldown energy knockX knockY
    experience offer`,
};

test.for([
  ["match", MatchState],
  ["heroes", HeroState],
  ["boss", BossState],
  ["hazards", HazardState],
  ["deployables", DeployableState],
  ["props", PropState],
  ["nexuses", NexusState],
  ["outposts", OutpostState],
])("every field of the state is recorded, or is left out on purpose: %s", ([table, State]) => {
  const known = [TABLES[table], TABLES, LISTS]
    .flatMap(Object.keys)
    .concat(NOT_IN_TABLES[table]?.split(/\s+/));
  expect(Object.keys(Metadata.getFields(State)).filter((name) => !known.includes(name))).toEqual([]);
});
