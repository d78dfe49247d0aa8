import { expect, test } from "vitest";
import { chargeCurve } from "./charge-curve.ts";

const STEP = 1e-4;
const shares = Array.from({ length: 1 / STEP + 1 }, (_, i) => i * STEP);

test.each([
  [0, 0],
  [0.1, -0.0375],
  [0.24, -0.0999],
  [0.3, -0.0783],
  [0.4, 0.0912],
  [0.5, 0.5025],
  [0.6, 0.8586],
  [0.75, 0.99],
  [0.9, 0.9999],
  [1, 1],
])("f(%d) is %d", (share, expected) => {
  expect(chargeCurve(share)).toBeCloseTo(expected, 3);
});

test("both pieces have the same value and slope at the join", () => {
  const h = 1e-7;
  expect((chargeCurve(0.5) - chargeCurve(0.5 - h)) / h).toBeCloseTo(5.61, 4);
  expect((chargeCurve(0.5 + h) - chargeCurve(0.5)) / h).toBeCloseTo(5.61, 4);
});

test("it pulls back until 0.24, and then only advances", () => {
  const deepest = shares.reduce((best, share) => (chargeCurve(share) < chargeCurve(best) ? share : best));
  expect(deepest).toBeCloseTo(0.24, 3);
  expect(shares.filter((share) => share > deepest && chargeCurve(share + STEP) < chargeCurve(share))).toEqual(
    [],
  );
});

test("it rests at its ends, outside them too", () => {
  expect([-1, 1 + 1e-12, 7].map(chargeCurve)).toEqual([0, 1, 1]);
  expect(chargeCurve(STEP) / STEP).toBeCloseTo(0, 2);
  expect((1 - chargeCurve(1 - STEP)) / STEP).toBeCloseTo(0, 6);
});
