import { NOBODY } from "@nexusfall/shared/content/events";
import { DEFAULT_SETUP } from "@nexusfall/shared/content/match";
import { expect, test, vi } from "vitest";
import { createMatch } from "../sim/create-match.ts";
import { watchForFaults } from "../sim/testing/watch-for-faults.ts";
import { Round } from "./round.ts";

/** A few seconds of work, given room for a machine that is busy with much else. */
const WHOLE_MATCH_MS = 300_000;
const SETUP = { ...DEFAULT_SETUP, size: "skirmish", mode: "versus", arena: "caldera" };
const NO_PLAYERS = new Map();

function play(round, seconds, players = NO_PLAYERS) {
  for (let tick = 0; tick < seconds * round.world.tickRate; tick++) round.step(players);
}

const snapshot = ({ tick, winner, heroes, units }) => ({ tick, winner, heroes, x: units.x });

test(
  "bots play a whole match soundly, and its seed and inputs alone give the same match again",
  () => {
    const round = new Round(SETUP, 7);
    const steps = vi.spyOn(round.world, "step");
    const check = watchForFaults(round.world, "versus");
    while (round.world.winner === NOBODY) {
      round.step(NO_PLAYERS);
      check();
    }
    const replay = createMatch(SETUP, 7);
    for (const [input] of steps.mock.calls) replay.step(input);
    expect(snapshot(replay)).toEqual(snapshot(round.world));
  },
  WHOLE_MATCH_MS,
);

test("bots play one seed the same way twice, and another seed another way", () => {
  const [first, again, other] = [7, 7, 8].map((seed) => new Round(SETUP, seed));
  for (const round of [first, again, other]) play(round, 20);
  expect(snapshot(again.world)).toEqual(snapshot(first.world));
  expect(snapshot(other.world)).not.toEqual(snapshot(first.world));
});

test("a bot leaves a player's hero alone, and carries on from wherever it is left", () => {
  const round = new Round(SETUP, 1);
  const [hero] = round.world.heroes;
  Object.assign(hero, { x: 3, y: 3, invulnerable: true });
  play(round, 1, new Map([[hero.id, []]]));
  expect(hero).toMatchObject({ x: 3, y: 3, hasPlayer: true });
  play(round, 10);
  expect([hero.x > 20, hero.hasPlayer]).toEqual([true, false]);
});

test("a welcome takes effect in the next tick, and only in that one", () => {
  const round = new Round(SETUP, 1);
  const [hero] = round.world.heroes;
  play(round, 5);
  round.welcome(hero.id);
  expect(hero).not.toMatchObject(hero.home);
  round.step(new Map([[hero.id, []]]));
  expect(hero).toMatchObject({ ...hero.home, shielded: true });
  const steps = vi.spyOn(round.world, "step");
  round.step(NO_PLAYERS);
  expect(steps.mock.calls[0][0].newcomers).toEqual([]);
});
