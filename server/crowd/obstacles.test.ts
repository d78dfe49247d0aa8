import { Random } from "@nexusfall/shared/math/random";
import { distanceToRect } from "@nexusfall/shared/math/shapes";
import { MISS } from "@nexusfall/shared/math/sweep";
import { add, distance, fromAngle, scale } from "@nexusfall/shared/math/vec";
import { sweepWalls } from "@nexusfall/shared/math/walls";
import { describe, expect, test } from "vitest";
import { NO_GOAL } from "./index.ts";
import { march } from "./testing/march.ts";

const KINDS = [
  { radius: 0.35, speed: 3, reach: 0.3, givesWay: false },
  { radius: 0.3, speed: 3, reach: 4, givesWay: true },
  { radius: 0.7, speed: 2.2, reach: 0.4, givesWay: false },
];
/** `OBSTACLE_CASES=200` makes a long run. */
const SEEDS = Array.from({ length: Number(process.env.OBSTACLE_CASES ?? 4) }, (_, index) => index + 1);

function box(left, top, right, bottom) {
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

function arena(walls, width = 48, height = 30) {
  return {
    width,
    height,
    walls,
    objectives: [{ team: 1, x: width - 4, y: height / 2, radius: 1 }],
    lanes: [],
  };
}

function depthIn(shape, agents, id) {
  const at = agents.positionOf(id);
  return (
    agents.radius[id] - ("radius" in shape ? distance(at, shape) - shape.radius : distanceToRect(at, shape))
  );
}

function deepest(shapes, agents) {
  return Math.max(
    0,
    ...shapes.flatMap((shape) => Array.from(agents.x, (_, id) => depthIn(shape, agents, id))),
  );
}

/** Call the result after each tick. It throws if an agent has jumped, or is in or across one of the walls. */
function watch(agents, walls, tickRate, topSpeed) {
  const last = Array.from(agents.x, (_, id) => agents.positionOf(id));
  return (time) => {
    last.forEach((from, id) => {
      const to = agents.positionOf(id);
      const move = () => `${id} at ${time} s, from ${JSON.stringify(from)} to ${JSON.stringify(to)}`;
      if (!(distance(from, to) * tickRate <= topSpeed)) throw new Error(`A jump: ${move()}`);
      if (sweepWalls(from, to, walls) !== MISS || walls.some((wall) => depthIn(wall, agents, id) > 0.01))
        throw new Error(`In a wall: ${move()}`);
      last[id] = to;
    });
  };
}

function randomObstacle(random) {
  const size =
    random.next() < 0.5
      ? { radius: random.between(0.3, 3) }
      : { width: random.between(0.1, 7), height: random.between(0.1, 7) };
  const start = { x: random.between(8, 28), y: random.between(6, 24) };
  const velocity = fromAngle(random.between(0, 7), random.next() < 0.4 ? 0 : random.between(0.5, 8));
  const from = random.between(0, 2);
  const until = random.next() < 0.3 ? random.between(from, 3) : Infinity;
  // All have stopped by 3 s.
  return (time) =>
    time >= from && time < until
      ? { ...size, ...add(start, scale(velocity, Math.min(time, 3) - from)) }
      : null;
}

describe.each([20, 30, 60])("at %i Hz", (tickRate) => {
  test.each(SEEDS)("random obstacles leave nobody inside, across a wall or jumping: seed %i", (seed) => {
    const random = new Random(seed * 100 + tickRate);
    const walls = Array.from({ length: 4 }, (_, index) => {
      const sides = [random.between(0.05, 1.5), random.between(4, 14)];
      return {
        x: random.between(8, 28),
        y: random.between(6, 24),
        width: sides[index % 2],
        height: sides[1 - (index % 2)],
      };
    });
    const spawns = Array.from({ length: 80 }, (_, index) => ({
      kind: random.pick([0, 0, 0, 1, 2]),
      x: 8 + 1.6 * (index % 10),
      y: 9 + 1.6 * Math.floor(index / 10),
      hold: random.next() < 0.1,
    }));
    const obstacles = Array.from({ length: 8 }, () => randomObstacle(random));
    const { agents, crowd, run } = march(arena(walls), KINDS, spawns, tickRate);
    const check = watch(agents, walls, tickRate, 18);
    run(5, (time) => {
      check(time);
      for (const [id, shapeAt] of obstacles.entries()) {
        const shape = shapeAt(time);
        if (shape) crowd.setObstacle(id, shape);
        else crowd.removeObstacle(id);
      }
    });
    expect(deepest(obstacles.map((shapeAt) => shapeAt(5)).filter(Boolean), agents)).toBeLessThan(0.01);
  });

  test.each(SEEDS)("routes follow a gate that shuts, opens and moves, within a second: seed %i", (seed) => {
    const random = new Random(seed * 100 + tickRate);
    const [width, height] = [random.between(48, 160), random.between(50, 90)];
    const [north, south] = [height / 2 - 12, height / 2 + 12];
    const walls = [
      box(30, 0, 31, north - 2),
      box(30, north + 2, 31, south - 2),
      box(30, south + 2, 31, height),
    ];
    const spawns = [0, 1, 2].map((kind) => ({ kind, x: 3 + 4 * kind, y: height / 2 }));
    const { agents, crowd, run } = march(arena(walls, width, height), KINDS, spawns, tickRate);
    const gate = (y) => (seed % 2 ? { x: 30.5, y, radius: 2.2 } : box(30, y - 2, 31, y + 2));
    const headings = () => Array.from(agents.desiredY, Math.sign);
    crowd.setObstacle(0, gate(south));
    run(random.between(0.8, 1.3));
    expect(headings()).toEqual([-1, -1, -1]);
    crowd.setObstacle(1, gate(north));
    run(1);
    expect(headings()).toEqual([0, 0, 0]);
    run(random.between(0, 2));
    crowd.removeObstacle(0);
    run(1);
    expect(headings()).toEqual([1, 1, 1]);
    crowd.setObstacle(1, gate(south));
    // One that never rests must not keep the fields from being finished.
    run(1, (time) => crowd.setObstacle(2, { x: 40, y: time, radius: 1 }));
    expect(headings()).toEqual([-1, -1, -1]);
  });

  test("with a field to each of twelve rally points, all follow a change within a second", () => {
    const spawns = Array.from({ length: 12 }, (_, id) => ({ kind: id % 3, x: 5, y: 10 + 2 * id }));
    const rallyPointOf = (id) => ({ x: 40 + id, y: 20, radius: 60 });
    const { agents, crowd, run } = march(arena([], 96, 54), KINDS, spawns, tickRate, { rallyPointOf });
    crowd.setObstacle(0, box(25, 4, 26, 54));
    run(1);
    expect(Math.max(...agents.desiredY)).toBeLessThan(0);
    crowd.setObstacle(0, box(25, 0, 26, 50));
    run(1);
    expect(Math.min(...agents.desiredY)).toBeGreaterThan(0);
  });

  test("a thin moving wall pushes agents before it, and lets none through", () => {
    const spawns = [0, 1, 2].map((kind) => ({ kind, x: 30, y: 12 + 3 * kind, hold: kind === 1 }));
    const { agents, crowd, run } = march(arena([]), KINDS, spawns, tickRate);
    run(3, (time) => crowd.setObstacle(0, { x: 34 - 8 * time, y: 15, width: 0.1, height: 30 }));
    expect(Math.max(...agents.x)).toBeLessThan(10.5);
  });
});

test("a packed crowd that a large box has pushed together comes apart again", () => {
  const spawns = Array.from({ length: 144 }, (_, id) => ({
    kind: +(id % 5 === 0),
    x: 10 + 0.8 * (id % 12),
    y: 10 + 0.8 * Math.floor(id / 12),
  }));
  const { agents, crowd, run } = march(arena([]), KINDS, spawns, 30, { goalOf: () => NO_GOAL });
  crowd.setObstacle(0, box(11, 11, 18, 18));
  run(4);
  const bodies = spawns.map((_, id) => ({ ...agents.positionOf(id), radius: agents.radius[id] }));
  const depths = bodies.flatMap((body, id) =>
    bodies.slice(0, id).map((_, other) => depthIn(body, agents, other)),
  );
  expect(Math.max(...depths)).toBeLessThan(0.15);
});

test("an agent leaves a covered passage round its bend", () => {
  const walls = [
    box(9, 9, 20, 10),
    box(9, 10, 10, 13),
    box(9, 12, 17, 13),
    box(19, 10, 20, 20),
    box(16, 13, 17, 20),
  ];
  const { agents, crowd, run } = march(arena(walls), KINDS, [{ kind: 2, x: 11, y: 11, hold: true }]);
  const cover = box(9.5, 9.5, 19.5, 18);
  crowd.setObstacle(0, cover);
  run(4, watch(agents, walls, 30, 5.5));
  expect(deepest([cover], agents)).toBeLessThan(0.01);
});

test("an agent does not leave one obstacle through another", () => {
  const { agents, crowd, run } = march(arena([]), KINDS, [{ kind: 0, x: 19.7, y: 15, hold: true }]);
  const [fence, cover] = [box(20, 0, 20.1, 30), box(8, 2, 20, 28)];
  crowd.setObstacle(0, fence);
  crowd.setObstacle(1, cover);
  run(3);
  expect(agents.x[0]).toBeLessThan(20);
  expect(deepest([fence, cover], agents)).toBeLessThan(0.01);
});

test("with no free ground at all, an agent waits, and walks on when the obstacle goes", () => {
  const { agents, crowd, run } = march(arena([]), KINDS, [{ kind: 0, x: 10, y: 15 }]);
  crowd.setObstacle(0, box(-1, -1, 49, 31));
  run(1);
  expect(agents.positionOf(0)).toEqual({ x: 10, y: 15 });
  crowd.removeObstacle(0);
  run(2);
  expect(agents.x[0]).toBeGreaterThan(13);
});

describe.each([
  ["to an objective", [], {}],
  ["down a lane", [box(0, 1, 42, 29)], {}],
  ["to a rally point", [], { rallyPointOf: () => ({ x: 38, y: 15, radius: 60 }) }],
])("on the way %s", (_name, lanes, orders) => {
  const layout = { ...arena([]), lanes };

  test("a crowd flows round a long body that crawls across", () => {
    const spawns = Array.from({ length: 30 }, (_, index) => ({
      kind: index % 3,
      x: 4 + 1.6 * (index % 5),
      y: 11 + 1.6 * Math.floor(index / 5),
    }));
    const { agents, crowd, run } = march(layout, KINDS, spawns, 30, orders);
    run(20, (time) => {
      for (let part = 0; part < 10; part++)
        crowd.setObstacle(part, {
          x: 20 + Math.sin(time + part / 2),
          y: 9 + 1.3 * part + 2 * Math.sin(time),
          radius: 1,
        });
    });
    expect(Math.min(...agents.x)).toBeGreaterThan(30);
  });

  test("an agent turns for the open end of a moving wall within a second", () => {
    const { agents, crowd, run } = march(layout, KINDS, [{ kind: 0, x: 14, y: 15 }], 30, orders);
    const creep = (top, bottom) => (time) =>
      crowd.setObstacle(0, box(20 + time / 9, top, 20.1 + time / 9, bottom));
    run(1.5, creep(0, 24));
    expect(agents.desiredY[0]).toBeGreaterThan(0.5);
    run(1, creep(6, 30));
    expect(agents.desiredY[0]).toBeLessThan(-0.5);
  });

  test("an obstacle that rolls into a far door and stops there turns an agent within a second", () => {
    const walls = [box(30, 0, 31, 4), box(30, 7, 31, 18), box(30, 21, 31, 30)];
    const { agents, crowd, run } = march(
      { ...layout, walls },
      KINDS,
      [{ kind: 0, x: 10, y: 15 }],
      30,
      orders,
    );
    run(1, (time) => crowd.setObstacle(0, { x: 36.5 - 6 * time, y: 19.5, radius: 1.6 }));
    expect(agents.desiredY[0]).toBeGreaterThan(0);
    run(1);
    expect(agents.desiredY[0]).toBeLessThan(0);
  });
});

test("an obstacle with no size or no place is refused", () => {
  const { crowd } = march(arena([]), KINDS, []);
  expect(() => crowd.setObstacle(0, { x: NaN, y: 1, radius: 1 })).toThrow(RangeError);
  expect(() => crowd.setObstacle(0, { x: 1, y: 1, width: 0, height: 1 })).toThrow(RangeError);
});
