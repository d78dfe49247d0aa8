import { RANGER } from "@nexusfall/shared/content/heroes/ranger";
import { BLUE, RED } from "@nexusfall/shared/content/teams";
import { allocateUnits } from "@nexusfall/shared/protocol/crowd-codec/decoded-units";
import { expect, test } from "vitest";
import { wayToTarget } from "./auto-aim.ts";

const self = { x: 0, y: 0, team: BLUE, health: 1, abilities: RANGER.abilities };
const { range, speed } = RANGER.abilities.weapon;
const foe = { team: RED, health: 1 };
const boss = { ...foe, x: 0, y: 8, depth: 0, kind: { radius: 2 }, parts: [], velocity: { x: 4, y: 0 } };

function sceneOf({ crowd = [], walls = [], ...rest }) {
  const units = allocateUnits(8);
  for (const [team, x, y] of crowd) {
    const id = units.slots++;
    [units.alive[id], units.team[id], units.x[id], units.y[id]] = [1, team, x, y];
  }
  return { self, time: 0, terrain: { walls }, units, heroes: [self], nexuses: [], boss: null, ...rest };
}

// biome-ignore format: a table
test.each([
  ["nothing, among friends and out of range", { crowd: [[BLUE, 1, 0], [RED, range + 1, 0]] }, null],
  ["the nearest unit", { crowd: [[RED, 7, 0], [RED, -5, 0]] }, { x: -5, y: 0 }],
  ["no unit behind a rock", { crowd: [[RED, 7, 0], [RED, -5, 0]], walls: [{ x: -3, y: 0, width: 1, height: 4 }] }, { x: 7, y: 0 }],
  ["where the boss will be, before a unit", { crowd: [[RED, 5, 0]], boss }, { x: 4 * (8 / speed), y: 8 }],
  ["a unit at point-blank, before the boss", { crowd: [[RED, 2, 0]], boss }, { x: 2, y: 0 }],
  ["a standing hero, before a unit", { crowd: [[RED, 5, 0]], heroes: [{ ...foe, x: 1, y: 1, health: 0 }, { ...foe, x: 0, y: -6 }] }, { x: 0, y: -6 }],
  ["no shielded nexus", { nexuses: [{ ...foe, x: 5, y: 0, radius: 2, shielded: true }] }, null],
])("automatic aim picks %s", (_, scene, way) => {
  expect(wayToTarget(sceneOf(scene))).toEqual(way);
});
