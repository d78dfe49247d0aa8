import { distance } from "@nexusfall/shared/math/vec";
import { expect, test } from "vitest";
import { battle, run } from "../sim/armies/testing/battle.ts";

function endOf(path, seconds, tickRate = 30) {
  const { scenario, world } = battle({ tickRate, heroes: [{ team: "blue", x: 40, y: 30, path }] });
  run(scenario, seconds, () => expect(world.shots).toEqual([]));
  return world.heroes[0];
}

test.each([20, 30, 120])("a path is run at full speed, round and round, at %i Hz", (tickRate) => {
  const path = [
    { x: 44.1, y: 30 },
    { x: 44.1, y: 34.9 },
    { x: 40, y: 34.9 },
    { x: 40, y: 30 },
  ];
  // Three laps of 18, then 3 more.
  expect(distance(endOf(path, 9.5, tickRate), { x: 43, y: 30 })).toBeLessThan(1e-6);
});

test("a path of one place, given twice, is a stop", () => {
  const place = { x: 41, y: 30 };
  expect(distance(endOf([place, place], 1), place)).toBeLessThan(1e-6);
});
