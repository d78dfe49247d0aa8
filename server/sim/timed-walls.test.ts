import { ATTACKING } from "@nexusfall/shared/content/units";
import { distanceToRect } from "@nexusfall/shared/math/shapes";
import { distance } from "@nexusfall/shared/math/vec";
import { expect, test } from "vitest";
import { parseScenario } from "../scenario/parse.ts";
import { battle, idsOf, RED_NEXUS, run } from "./armies/testing/battle.ts";
import { command, field, run as play, standingUnit } from "./testing/field.ts";

const FENCE = { x: 24, y: 27, width: 0.5, height: 54 };

test("a wall stops a hero only while it stands", () => {
  const { world, hero } = field({
    timedWalls: [
      { ...FENCE, until: 2 },
      { ...FENCE, x: 28, from: 5 },
    ],
  });
  const walk = (seconds, moveX) => play(world, seconds, () => command(world, hero, { moveX }));
  walk(1.9, 1);
  expect(hero.x).toBeCloseTo(23.75 - hero.radius, 1);
  walk(3, 1);
  expect(hero.x).toBeGreaterThan(35);
  walk(4, -1);
  expect(hero.x).toBeCloseTo(28.25 + hero.radius, 1);
});

test("a wall stops shots only while it stands", () => {
  const hits = [0, 2, 4].map((firedAt) => {
    const { world, hero } = field({ timedWalls: [{ ...FENCE, from: 1.5, until: 3.5 }] });
    const id = standingUnit(world, 28, 20);
    const health = world.units.health[id];
    play(world, firedAt);
    world.step(command(world, hero, { fire: true }));
    play(world, 1);
    return world.units.health[id] < health;
  });
  expect(hits).toEqual([true, false, true]);
});

test("a hero is eased out of a wall that rises on it, on its own side of the next wall", () => {
  const risen = { x: 18, y: 20, width: 6, height: 12, from: 0.5 };
  const { world, hero } = field({ walls: [{ ...FENCE, x: 21 }], timedWalls: [risen] });
  for (let tick = 0; tick < 60; tick++) {
    const before = { x: hero.x, y: hero.y };
    world.step(command(world, hero, {}));
    expect(distance(before, hero)).toBeLessThan(0.2);
  }
  expect(hero.x).toBeLessThan(21);
  expect(distanceToRect(hero, risen)).toBeGreaterThan(0.95 * hero.radius);
});

test("an archer stops shooting at a nexus while a wall stands between them", () => {
  const { world, units } = battle({
    walls: [{ ...FENCE, x: 77.5, from: 1, until: 2 }],
    nexuses: [RED_NEXUS],
    units: [{ team: "blue", kind: "archer", x: 76, y: 27, hold: true }],
  });
  const attacks = [0.9, 0.2, 1].map((seconds) => {
    run(world, seconds);
    return units.state[0] === ATTACKING;
  });
  expect(attacks).toEqual([true, false, true]);
});

test.each(["basic", "flocking", "context"])(
  "with %s steering, attackers under a new wall leave it and attack again",
  (steering) => {
    const wall = { x: 76, y: 27, width: 6, height: 8, from: 5 };
    const { world, units } = battle({
      steering,
      walls: [wall],
      nexuses: [RED_NEXUS],
      units: [{ team: "blue", x: 72, y: 27, rows: 3, columns: 2 }],
    });
    const attackers = () => idsOf(units).filter((id) => units.state[id] === ATTACKING);
    const covered = (ids) =>
      ids.filter((id) => distanceToRect(units.positionOf(id), wall) < units.radius[id] - 0.01);
    run(world, 4.9);
    expect(covered(attackers()).length).toBeGreaterThan(0);
    run(world, 1.6);
    expect(covered(idsOf(units))).toEqual([]);
    run(world, 8);
    expect(attackers().length).toBeGreaterThanOrEqual(steering === "context" ? 6 : 1);
  },
);

test.each([
  [{ from: 5, until: 3 }, "walls[0].until: must be later than from (5), not 3"],
  [{ until: 0 }, "walls[0].until: must be later than 0, not 0"],
  [{ from: -1 }, "walls[0].from: must be at least 0, not -1"],
  [{ until: "soon" }, 'walls[0].until: must be a number, not "soon"'],
])("the times %j are refused", (times, message) => {
  expect(() => parseScenario(JSON.stringify({ walls: [{ ...FENCE, ...times }] }))).toThrow(message);
});
