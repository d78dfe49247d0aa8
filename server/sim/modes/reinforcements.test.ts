import { arenaTerrain } from "@nexusfall/shared/content/arenas";
import { ARMY_EVENT_KINDS } from "@nexusfall/shared/content/army-events";
import { TEAMS } from "@nexusfall/shared/content/teams";
import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import { MATCH_SIZES, SURGE, WAVE } from "@nexusfall/shared/content/waves";
import { expect, test } from "vitest";
import { field } from "../testing/field.ts";
import { Reinforcements } from "./reinforcements.ts";

/** Each special wave of a side: its announcement, and the kinds that then enter that lane. */
function specialWaves(team) {
  const terrain = arenaTerrain("causeway", "battle");
  const army = new Reinforcements(team, MATCH_SIZES.battle, terrain);
  const { world } = field(terrain);
  const waves = [];
  for (let wave = 0; wave < SURGE.everyWaves * ARMY_EVENT_KINDS.length; wave++) {
    const sent = [];
    world.crowd.add = (spawn) => sent.push(spawn);
    world.events = [];
    army.sendWave(world, 1, Infinity);
    for (let tick = 0; tick < WAVE.seconds * world.tickRate; tick++, world.tick++) army.march(world);
    for (const { kind, y } of world.events) {
      const inLane = sent.filter(({ lane }) => terrain.lanes[lane].y === y);
      waves.push({ event: kind, kinds: inLane.map((spawn) => UNIT_KINDS[spawn.kind]) });
    }
  }
  return waves;
}

test("both sides send the same special waves, each of about one cost and rich in its own kind", () => {
  const [blue, red] = TEAMS.map(specialWaves);
  expect(blue).toEqual(red);
  expect(blue.map(({ event }) => event)).toEqual(ARMY_EVENT_KINDS);

  const costs = blue.map(({ kinds }) => kinds.reduce((sum, { cost }) => sum + cost, 0));
  expect(Math.min(...costs) / Math.max(...costs)).toBeGreaterThan(0.8);
  const richestIn = (name) => {
    const counts = blue.map(({ kinds }) => kinds.filter((kind) => kind.name === name).length);
    return counts.indexOf(Math.max(...counts));
  };
  expect(["brute", "pikeman", "rider", "catapult"].map(richestIn)).toEqual([0, 1, 2, 3]);
});
