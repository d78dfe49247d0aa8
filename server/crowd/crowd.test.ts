import { distance } from "@nexusfall/shared/math/vec";
import { expect, test } from "vitest";
import { PathFinder } from "./index.ts";
import { march } from "./testing/march.ts";

const WALKER = { radius: 0.35, speed: 3, reach: 0.3, givesWay: false };
const HEAVY = { radius: 0.7, speed: 2.2, reach: 0.4, givesWay: false };
const RUNNER = { radius: 0.3, speed: 9, reach: 0.3, givesWay: false };
const GIANT = { radius: 2, speed: 2, reach: 0.3, givesWay: false };
const WELL = { team: 1, x: 54, y: 10, radius: 1 };
/** A wall down the middle, with a gap of 2 at y = 10 and one of 6 at y = 33. */
const LAYOUT = {
  width: 60,
  height: 40,
  walls: [
    [0, 9],
    [11, 30],
    [36, 40],
  ].map(([top, bottom]) => ({ x: 30, y: (top + bottom) / 2, width: 1, height: bottom - top })),
  objectives: [WELL],
  lanes: [],
};

/** Everyone walks to the well. Returns the agents after so many seconds. */
function walk(kinds, spawns, seconds, eachTick = (_agents) => {}) {
  const { agents, run } = march(LAYOUT, kinds, spawns);
  run(seconds, () => eachTick(agents));
  return agents;
}

const MIXED = Array.from({ length: 40 }, (_, index) => ({
  kind: +(index % 8 === 0),
  x: 14 + 1.2 * (index % 8),
  y: 6 + 1.5 * (index >> 3),
}));

test("agents of two sizes file through a gap to their objective", () => {
  const { x } = walk([WALKER, HEAVY], MIXED, 25);
  expect(Math.min(...x)).toBeGreaterThan(45);
});

test("a larger and a faster kind in the list change nothing for the others", () => {
  expect(walk([WALKER, HEAVY, RUNNER, GIANT], MIXED, 15).x).toEqual(walk([WALKER, HEAVY], MIXED, 15).x);
});

test("each size takes the nearest gap that it fits through", () => {
  const crossings = [];
  const spawns = [
    { kind: 1, x: 22, y: 10 },
    { kind: 2, x: 12, y: 10 },
  ];
  walk([WALKER, HEAVY, GIANT], spawns, 25, ({ x, y }) => {
    for (const id of [0, 1]) if (x[id] > 30) crossings[id] ??= y[id] < 20 ? "narrow" : "wide";
  });
  expect(crossings).toEqual(["narrow", "wide"]);
});

test("a fast kind runs at its own speed, and never into a slow one", () => {
  let nearest = Infinity;
  const spawns = [
    { kind: 1, x: 2, y: 10 },
    { kind: 0, x: 14, y: 10 },
  ];
  expect(walk([WALKER, RUNNER], spawns, 1).x[0]).toBeGreaterThan(9.5);
  walk([WALKER, RUNNER], spawns, 5, (agents) => {
    nearest = Math.min(nearest, distance(agents.positionOf(0), agents.positionOf(1)));
  });
  expect(nearest).toBeGreaterThan(WALKER.radius + RUNNER.radius - 0.081);
});

test("a path finder leads a body of its radius through a gap", () => {
  const paths = new PathFinder(LAYOUT, 0.5, 30);
  const [body, goal] = [
    { x: 20, y: 17 },
    { x: 40, y: 17 },
  ];
  let crossedAt: number | undefined;
  for (let tick = 0; tick < 300; tick++) {
    paths.advance();
    const way = paths.directionTo(body, goal);
    Object.assign(body, { x: body.x + 0.2 * way.x, y: body.y + 0.2 * way.y });
    if (body.x > 30) crossedAt ??= body.y;
  }
  expect(Math.abs(crossedAt - 10)).toBeLessThan(0.6);
  expect(distance(body, goal)).toBeLessThan(0.3);
});

test("a column of mixed kinds keeps one pace and its ranks, until it nears its target", () => {
  const lane = { x: 30, y: 20, width: 40, height: 12 };
  const layout = { width: 60, height: 40, walls: [], objectives: [{ ...WELL, y: 20 }], lanes: [lane] };
  const ranks = MIXED.map(({ kind }, index) => ({
    kind,
    x: 4 + 1.5 * (index >> 3),
    y: 15 + 1.5 * (index % 8),
  }));
  const { agents, run } = march(layout, [WALKER, HEAVY], ranks);
  agents.farFromTarget.fill(1);
  run(8);
  for (const [id, { x, y }] of ranks.entries()) {
    expect(agents.x[id] - x).toBeGreaterThan(0.95 * 8 * WALKER.speed);
    expect(agents.y[id]).toBeCloseTo(y, 0);
  }
  agents.farFromTarget.fill(0);
  run(1);
  expect(agents.velocityX[32]).toBeCloseTo(HEAVY.speed, 1);
});
