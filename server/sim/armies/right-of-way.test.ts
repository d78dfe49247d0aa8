import { ATTACKING } from "@nexusfall/shared/content/units";
import { distance } from "@nexusfall/shared/math/vec";
import { expect, test } from "vitest";
import { battle, DUMMY, idsOf, RED_NEXUS, run } from "./testing/battle.ts";

const blue = (kind, x, y, rows, columns, more = {}) => ({ team: "blue", kind, x, y, rows, columns, ...more });
const attackers = (units) =>
  idsOf(units).filter((id) => units.team[id] === 0 && units.state[id] === ATTACKING);

test.each([
  [30, 27],
  [38, 10],
  [66, 40],
])("archers who come from %i, %i form an arc round a nexus", (x, y) => {
  const { world, units } = battle({
    nexuses: [{ ...RED_NEXUS, x: 50 }],
    units: [blue("archer", x, y, 4, 5)],
  });
  run(world, 25);
  expect(attackers(units).length).toBeGreaterThanOrEqual(18);
});

test("archers form an arc round a lone enemy too", () => {
  const { world, units } = battle({
    nexuses: [RED_NEXUS],
    units: [blue("archer", 30, 27, 4, 4), { team: "red", kind: "brute", x: 50, y: 27, ...DUMMY }],
  });
  run(world, 30);
  expect(attackers(units).length).toBeGreaterThanOrEqual(15);
});

test("in a passage with no room for an arc, the first rank steps up for the second", () => {
  const { world, units } = battle({
    walls: [23, 31].map((y) => ({ x: 48, y, width: 90, height: 2 })),
    nexuses: [RED_NEXUS],
    units: [
      blue("archer", 40, 27, 4, 4, { spacing: 1.4 }),
      { team: "red", x: 55, y: 27, rows: 8, spacing: 0.75, ...DUMMY },
    ],
  });
  run(world, 15);
  const gaps = attackers(units).map((id) => 55 - units.x[id]);
  expect(gaps.length).toBeGreaterThanOrEqual(7);
  expect(Math.max(...gaps) - Math.min(...gaps)).toBeGreaterThan(1);
});

test.each([44, 46.2])(
  "brutes at %d keep clear of a door too small for them, and every soldier passes",
  (x) => {
    const { world, units } = battle({
      walls: [13.2, 40.8].map((y) => ({ x: 48, y, width: 2, height: 26.4 })),
      nexuses: [RED_NEXUS],
      units: [blue("brute", x, 27, 3, 1, { spacing: 1.5 }), blue("soldier", 36, 27, 5, 6)],
    });
    run(world, 30);
    expect(idsOf(units).filter((id) => units.x[id] < 49)).toEqual([0, 1, 2]);
    for (const id of [0, 1, 2]) expect(distance(units.positionOf(id), { x: 47, y: 27 })).toBeGreaterThan(2.5);
  },
);

test("mixed sizes all get round a hairpin that each barely fits, and no body passes through another", () => {
  const { world, units } = battle({
    walls: [
      { x: 46, y: 26.25, width: 1, height: 52.5 },
      { x: 48.5, y: 37, width: 1, height: 34 },
    ],
    nexuses: [{ ...RED_NEXUS, x: 70 }],
    units: [
      blue("soldier", 36, 44, 5, 6),
      blue("brute", 42, 46, 3, 2, { spacing: 1.5 }),
      blue("archer", 30, 44, 4, 3),
    ],
  });
  let deepest = 0;
  run(world, 100, () => {
    const { x, y, radius, slots } = units;
    for (let a = 0; a < slots; a++)
      for (let b = 0; b < a; b++)
        deepest = Math.max(
          deepest,
          radius[a] + radius[b] - Math.sqrt((x[a] - x[b]) ** 2 + (y[a] - y[b]) ** 2),
        );
  });
  expect(idsOf(units).filter((id) => units.x[id] < 55)).toEqual([]);
  expect(deepest).toBeLessThan(0.15);
});
