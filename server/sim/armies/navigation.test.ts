import { arenaTerrain } from "@nexusfall/shared/content/arenas";
import { ARENA_NAMES } from "@nexusfall/shared/content/match";
import { BLUE, RED } from "@nexusfall/shared/content/teams";
import { ATTACKING, IDLE } from "@nexusfall/shared/content/units";
import { Random } from "@nexusfall/shared/math/random";
import { distanceToRect } from "@nexusfall/shared/math/shapes";
import { add, distance, scale } from "@nexusfall/shared/math/vec";
import { expect, test } from "vitest";
import { World } from "../world.ts";
import { throwUnitsAside } from "./damage.ts";
import { targetName } from "./targets.ts";
import { battle, DUMMY, idsOf, RED_NEXUS, run } from "./testing/battle.ts";

/** A wall from the arena's top to its bottom, but for gaps given as [top, bottom]. */
function barrier(x, width, ...gaps) {
  const edges = [0, ...gaps.flat(), 54];
  return Array.from({ length: gaps.length + 1 }, (_, index) => {
    const [top, bottom] = edges.slice(2 * index);
    return { x, width, y: (top + bottom) / 2, height: bottom - top };
  });
}

function deepestInWall({ terrain, units }) {
  const depths = idsOf(units).flatMap((id) =>
    terrain.walls.map((wall) => units.radius[id] - distanceToRect(units.positionOf(id), wall)),
  );
  return Math.max(...depths);
}

test.each([1, 2, 3, 4, 5, 6])(
  "in random rubble %i, every unit gets through and none is ever in a wall",
  (seed) => {
    const random = new Random(seed);
    const walls = Array.from({ length: 24 }, () => ({
      x: random.between(25, 65),
      y: random.between(8, 46),
      width: random.between(0.05, 6),
      height: random.between(0.05, 9),
    }));
    const blocks = ["soldier", "archer", "brute"].map((kind, index) => ({
      team: "blue",
      kind,
      x: 8 + 3 * index,
      y: 27,
      rows: 8,
      spacing: 2,
    }));
    const { world, units } = battle({
      walls,
      nexuses: [{ ...RED_NEXUS, x: 90 }],
      units: blocks,
      tickRate: random.pick([10, 20, 30]),
    });
    let deepest = 0;
    run(world, 50, () => {
      deepest = Math.max(deepest, deepestInWall(world));
    });
    expect(deepest).toBeLessThan(1e-6);
    expect(idsOf(units).filter((id) => units.x[id] < 75)).toEqual([]);
  },
);

test.each([0.1, 2])(
  "a soldier takes a gap of 1.2 in a wall %d thick, and a brute the wide one",
  (thickness) => {
    const { world, units } = battle({
      walls: barrier(70.3, thickness, [26.4, 27.6], [40, 42]),
      nexuses: [RED_NEXUS],
      units: [
        { team: "blue", x: 64, y: 25 },
        { team: "blue", kind: "brute", x: 64, y: 28 },
      ],
    });
    run(world, 7);
    expect(units.state[0]).toBe(ATTACKING);
    run(world, 13);
    expect(units.state[1]).toBe(ATTACKING);
  },
);

test("an enemy behind a wall or a slit draws nobody, and nor does a nexus with no way to it", () => {
  const { world, units } = battle({
    walls: barrier(50, 0.2, [26.75, 27.25]),
    nexuses: [RED_NEXUS],
    units: [
      { team: "blue", x: 48, y: 27 },
      { team: "blue", kind: "archer", x: 48, y: 10 },
      { team: "red", x: 52, y: 18.5, rows: 2, spacing: 17, ...DUMMY },
    ],
  });
  run(world, 3);
  expect([0, 1].map((id) => [targetName(world, id), units.state[id]])).toEqual(
    Array(2).fill(["nexus", IDLE]),
  );
});

test("units placed in walls or on one spot come apart", () => {
  const { world, units } = battle({
    walls: [
      { x: 20, y: 20, width: 8, height: 8 },
      { x: 27, y: 20, width: 8, height: 8 },
    ],
    units: [
      { team: "blue", x: 23.5, y: 20, rows: 3, columns: 3 },
      { team: "blue", x: 60, y: 20, rows: 60, spacing: 0 },
      ...["blue", "red"].map((team) => ({ team, x: 60, y: 45, invulnerable: true })),
    ],
  });
  run(world, 4);
  const ids = idsOf(units);
  const gaps = ids.flatMap((a) =>
    ids.slice(a + 1).map((b) => distance(units.positionOf(a), units.positionOf(b))),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(0.6);
  expect(deepestInWall(world)).toBeLessThan(1e-6);
});

test("a throw hits once, spares the invulnerable, and ends on the near side of a thin wall", () => {
  const { world, units } = battle({
    tickRate: 10,
    walls: barrier(51, 0.05),
    units: [
      { team: "blue", x: 50.3, y: 27 },
      { team: "blue", x: 49.5, y: 27, invulnerable: true },
    ],
  });
  const health = units.health[0];
  run(world, 0.8, () => throwUnitsAside(world, { x: 50, y: 20, radius: 1.5 }, { x: 50, y: 30 }, 2, RED));
  expect([units.health[0], units.x[1]]).toEqual([health - 2, 49.5]);
  expect(units.x[0]).toBeCloseTo(51 - 0.025 - 0.35);
});

test.each(ARENA_NAMES)("in %s, each unit marches its own lane and then reaches the nexus", (arena) => {
  const terrain = { ...arenaTerrain(arena, "battle"), timedWalls: [] };
  const world = new World({ seed: 1, tickRate: 30, terrain, steering: "context", unitCapacity: 3 });
  const { units } = world;
  const strayed = new Set();
  for (const lane of terrain.lanes.keys()) world.crowd.add({ team: BLUE, kind: 0, x: 3, y: 26 + lane, lane });
  run(world, 45, () => {
    for (const [id, lane] of terrain.lanes.entries()) {
      const isAlongside = Math.abs(units.x[id] - lane.x) < lane.width / 2 - 3;
      if (isAlongside && distanceToRect(units.positionOf(id), lane) > 0.5) strayed.add(id);
    }
  });
  expect([...strayed]).toEqual([]);
  expect([...units.state]).toEqual(Array(3).fill(ATTACKING));
});

test("allies in range rally round a wall to a banner, and wait there without stirring", () => {
  const { world, units } = battle({
    walls: [{ x: 45, y: 27, width: 1, height: 20 }],
    units: [
      { team: "blue", x: 41, y: 27, rows: 6, columns: 5 },
      { team: "blue", x: 70, y: 27 },
    ],
    heroes: [{ team: "blue", x: 90, y: 5 }],
  });
  const banner = { x: 50, y: 27, radius: 12, healing: 0, secondsLeft: 100 };
  world.heroes[0].banner = banner;
  run(world, 20);
  const settled = [...units.x];
  run(world, 3);
  expect([...units.x]).toEqual(settled);
  expect(idsOf(units).filter((id) => units.x[id] < 45 || distance(units.positionOf(id), banner) > 6)).toEqual(
    [30],
  );
  expect(units.x[30]).toBe(70);
});

test.each([1, 3])("soldiers get through %i packed ranks of their own archers", (columns) => {
  const { world, units } = battle({
    walls: [20, 32].map((y) => ({ x: 48, y, width: 60, height: 2 })),
    nexuses: [RED_NEXUS],
    units: [
      { team: "blue", x: 43, y: 26, rows: 8, columns: 3, invulnerable: true },
      { team: "blue", kind: "archer", x: 51, y: 26, rows: 16, columns, spacing: 0.61, invulnerable: true },
      { team: "red", x: 55, y: 26, rows: 14, spacing: 0.7, ...DUMMY },
    ],
  });
  let longestStep = 0;
  const [lastX, lastY] = [units.x.slice(), units.y.slice()];
  run(world, 30, () => {
    for (const id of idsOf(units))
      longestStep = Math.max(longestStep, Math.hypot(units.x[id] - lastX[id], units.y[id] - lastY[id]));
    lastX.set(units.x);
    lastY.set(units.y);
  });
  expect(longestStep).toBeLessThan(0.2);
  expect(units.state.slice(0, 24).filter((state) => state === ATTACKING).length).toBeGreaterThanOrEqual(5);
});

test("a brute shoulders out of a crowd of soldiers who have nowhere to go", () => {
  const ring = Array.from({ length: 30 }, (_, index) => {
    const offset = scale(
      { x: Math.cos(index * 0.63), y: Math.sin(index * 0.63) },
      1.2 + 0.7 * Math.floor(index / 10),
    );
    return { team: "blue", ...add({ x: 60, y: 27 }, offset) };
  });
  const { world, units } = battle({
    nexuses: [RED_NEXUS],
    units: [{ team: "blue", kind: "brute", x: 60, y: 27 }, ...ring],
  });
  units.restsUntil.fill(Infinity, 1);
  run(world, 15);
  expect(units.state[0]).toBe(ATTACKING);
});
