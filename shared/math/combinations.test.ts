import { expect, test } from "vitest";
import { combinationAt } from "./combinations.ts";

const upTo = (length) => Array.from({ length }, (_, index) => index);

test.each([
  [5, 4, 3],
  [5, 5, 3],
  [5, 6, 4],
  [4, 4, 4],
  [1, 2, 1],
])("lists of %d, %d and %d go through every combination, from any turn", (...lengths) => {
  const count = lengths[0] * lengths[1] * lengths[2];
  const seen = upTo(count).map((turn) => combinationAt(20_821 + turn, ...lengths.map(upTo)).join());
  expect(new Set(seen).size).toBe(count);
});

test("lists with no common factor simply take turns", () => {
  for (const turn of upTo(130))
    expect(combinationAt(turn, upTo(5), upTo(4), upTo(3))).toEqual([turn % 5, turn % 4, turn % 3]);
});
