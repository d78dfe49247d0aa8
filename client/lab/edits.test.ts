import { expect, test } from "vitest";
import { EDITS } from "./edits.ts";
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
  expect(EDITS.wall(EMPTY, stroke(10, 5, 10.1, 15)).walls).toEqual([{ x: 10, y: 10, width: 1, height: 10 }]);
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
    EDITS.nexus(EDITS.wall(EMPTY, stroke(1, 1, 5, 5)), stroke(20, 20), BRUSH),
    stroke(30, 9),
  );
  expect(EDITS.erase(scenario, stroke(3, 3, 31, 9))).toEqual({ ...EMPTY, nexuses: scenario.nexuses });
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
