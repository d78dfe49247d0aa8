import { Random } from "@nexusfall/shared/math/random";
import { solidCircle, solidRect } from "@nexusfall/shared/math/walls";
import { expect, test } from "vitest";
import { pointGoal } from "./flow-field.ts";
import { FlowFieldCache } from "./flow-field-cache.ts";
import { NAV_SIGHT_RANGE, NavGrid } from "./nav-grid.ts";
import { Solids } from "./solids.ts";

/** A wall down the middle, with doors at y = 8 and y = 24. */
const WALLS = [
  [0, 7],
  [9, 23],
  [25, 30],
].map(([top, bottom]) => ({ x: 24, y: (top + bottom) / 2, width: 1, height: bottom - top }));
const LAYOUT = { width: 48, height: 30, walls: WALLS, objectives: [], lanes: [] };
const GOAL = { x: 45.5, y: 15.5, radius: 0.35 };

/** A field to the goal, with what keeps it up to date and says how many ticks that took. */
function fieldOn(solids) {
  const cache = new FlowFieldCache(solids, 30);
  const field = cache.add(0, new NavGrid(solids, GOAL.radius), pointGoal(solids, GOAL, Infinity));
  const update = () => {
    let ticks = 0;
    do {
      cache.use(0);
      cache.advance();
      ticks++;
    } while (!field.complete || field.revision !== solids.revision);
    return ticks;
  };
  update();
  return { field, update };
}

function place(solids, solid) {
  solids.addObstacle(solid);
  solids.restObstacle(solid);
}

/** The cells from which the way downhill does not end at the goal. */
function deadEnds(field) {
  const { costs } = field;
  return [...costs.keys()].filter(
    (cell) => costs[cell] > 0 && costs[cell] < Infinity && costs[field.cellAfter(costs, cell)] >= costs[cell],
  );
}

test("a boulder in the open is taken in within a tick, and the way goes round it", () => {
  const solids = new Solids(LAYOUT, NAV_SIGHT_RANGE);
  const { field, update } = fieldOn(solids);
  const { shownAt } = field;
  const bearing = () => {
    const way = { x: 0, y: 0 };
    field.read({ x: 34.2, y: 20.4, radius: GOAL.radius }, way);
    return Math.atan2(way.y, way.x);
  };
  const before = bearing();
  place(solids, solidCircle({ x: 36, y: 20, radius: 1 }));
  expect([update(), field.shownAt]).toEqual([1, shownAt]);
  expect(Math.abs(bearing() - before)).toBeGreaterThan(0.5);
});

test("a boulder in a door turns those far off to the other door, and back when it goes", () => {
  const solids = new Solids(LAYOUT, NAV_SIGHT_RANGE);
  const { field, update } = fieldOn(solids);
  const wayFromAfar = () => {
    const way = { x: 0, y: 0 };
    update();
    field.read({ x: 12, y: 12, radius: GOAL.radius }, way);
    return Math.sign(way.y);
  };
  const boulder = solidCircle({ x: 24, y: 8, radius: 1 });
  place(solids, boulder);
  expect(wayFromAfar()).toBe(1);
  solids.removeObstacle(boulder);
  expect(wayFromAfar()).toBe(-1);
});

test.each([1, 2, 3, 4])(
  "repairs leave no dead end, and no way much longer than the best: seed %i",
  (seed) => {
    const random = new Random(seed);
    const solids = new Solids(LAYOUT, NAV_SIGHT_RANGE);
    const { field, update } = fieldOn(solids);
    for (let round = 0; round < 40; round++) {
      for (let change = random.below(3); change >= 0; change--) {
        const at = { x: random.between(0, 42), y: random.between(0, 30) };
        if (solids.obstacles.size > random.between(5, 40))
          solids.removeObstacle(random.pick([...solids.obstacles]));
        else if (random.next() < 0.8) place(solids, solidCircle({ ...at, radius: random.between(0.5, 1.2) }));
        else
          place(solids, solidRect({ ...at, width: random.between(0.3, 4), height: random.between(0.3, 6) }));
      }
      update();
      expect(deadEnds(field)).toEqual([]);
    }
    const best = fieldOn(solids).field.costs;
    const misjudged = [...best.keys()].filter(
      (cell) => field.costs[cell] !== best[cell] && !(Math.abs(field.costs[cell] - best[cell]) < 6),
    );
    expect(misjudged).toEqual([]);
  },
);
