import { describe, expect, test } from "vitest";
import { EDITS } from "./edits.ts";
import { eraseUnit } from "./eraser.ts";
import { scenarioText } from "./scenario-file.ts";

const EMPTY = { arena: { width: 48, height: 27 }, walls: [], nexuses: [], units: [], heroes: [], boss: null };
const BRUSH = { team: "red", kind: "soldier", hold: false };

function stroke(...numbers: number[]) {
  return numbers.flatMap((x, i) => (i % 2 ? [] : [{ x, y: numbers[i + 1] }]));
}

test("a drag fills its box with units, and one that leaves the arena stops at the edge", () => {
  const [block] = EDITS.units(EMPTY, stroke(4.6, 3.4, -20, -20), BRUSH).units;
  expect(block).toMatchObject({ team: "red", x: 2.5, y: 2, columns: 5, rows: 4, spacing: 1 });
});

test("units on hold leave no gap", () => {
  const [block] = EDITS.units(EMPTY, stroke(10, 10, 10, 17.5), { ...BRUSH, hold: true }).units;
  expect(block).toMatchObject({ columns: 1, rows: 11, spacing: 0.7, hold: true });
});

test("a straight drag makes a wall with some thickness", () => {
  expect(EDITS.wall(EMPTY, stroke(10, 5, 10.1, 15), BRUSH).walls).toEqual([
    { x: 10, y: 10, width: 1, height: 10 },
  ]);
});

test("a click moves the hero, and a drag gives it a loop to run", () => {
  const placed = EDITS.hero(EMPTY, stroke(5, 5));
  expect(placed.heroes).toMatchObject([{ x: 5, y: 5, path: [] }]);
  expect(EDITS.hero(placed, stroke(9, 9, 10, 9, 12, 9, 12, 13)).heroes).toMatchObject([
    { x: 9, y: 9, path: stroke(12, 9, 12, 13, 9, 9) },
  ]);
});

test("erasing takes only what is under the stroke", () => {
  const scenario = EDITS.boss(
    EDITS.nexus(EDITS.wall(EMPTY, stroke(1, 1, 5, 5), BRUSH), stroke(20, 20), BRUSH),
    stroke(30, 9),
  );
  expect(EDITS.erase(scenario, stroke(3, 3, 31, 9))).toEqual({ ...EMPTY, nexuses: scenario.nexuses });
});

test("a quick erase takes a wall that lies between two of its points, and not one that it passes", () => {
  const scenario = EDITS.wall(EMPTY, stroke(10, 5, 10, 15), BRUSH);
  expect(EDITS.erase(scenario, stroke(2, 8, 20, 12)).walls).toEqual([]);
  expect(EDITS.erase(scenario, stroke(2, 12, 20, 26)).walls).toEqual(scenario.walls);
});

describe("erasing in a block of 5 by 5 that stands shoulder to shoulder", () => {
  const block = { ...BRUSH, hold: true, x: 10, y: 10, rows: 5, columns: 5, spacing: 0.7 };
  const scenario = { ...EMPTY, units: [block] };
  const starts = ({ units }) =>
    units.flatMap(({ x, y, rows, columns, spacing }) =>
      Array.from({ length: rows * columns }, (_, i) =>
        [
          x + ((i % columns) - (columns - 1) / 2) * spacing,
          y + (Math.floor(i / columns) - (rows - 1) / 2) * spacing,
        ]
          .map((value) => value.toFixed(3))
          .join(),
      ),
    );
  const allBut = (isGone) =>
    starts(scenario)
      .filter((_, id) => !isGone(id))
      .sort();

  test("a click takes one unit, and the rest keep their places in few blocks", () => {
    const erased = EDITS.erase(scenario, stroke(10.2, 10.1));
    expect(starts(erased).sort()).toEqual(allBut((id) => id === 12));
    expect(erased.units).toMatchObject(Array(4).fill({ team: "red", hold: true, spacing: 0.7 }));
  });

  test("a drag cuts a lane", () => {
    const erased = EDITS.erase(scenario, stroke(10.7, 2, 10.7, 20));
    expect(starts(erased).sort()).toEqual(allBut((id) => id % 5 === 3));
    expect(erased.units).toHaveLength(2);
  });

  test("a unit is found by its id, in whichever block it is", () => {
    const first = { ...block, x: 30 };
    const { units } = eraseUnit({ ...EMPTY, units: [first, block] }, 25 + 6);
    expect(units[0]).toBe(first);
    expect(starts({ units: units.slice(1) }).sort()).toEqual(allBut((id) => id === 6));
  });
});

test("a saved scenario has an entry a line, and leaves out what is empty or off", () => {
  expect(scenarioText(EDITS.units(EMPTY, stroke(2, 3), BRUSH))).toBe(`{
  "arena": { "width": 48, "height": 27 },
  "units": [
    { "team": "red", "kind": "soldier", "x": 2, "y": 3, "rows": 1, "columns": 1, "spacing": 1 }
  ]
}
`);
});
