import { expect, test } from "vitest";
import { lerpAngle, radians, turnBetween, wrapAngle } from "./angle.ts";
import { forAll } from "./testing/for-all.ts";
import { distance, fromAngle } from "./vec.ts";

test("wrapping keeps the direction, within half a turn of zero", () => {
  forAll((random) => {
    const angle = random.between(-100, 100);
    expect(Math.abs(wrapAngle(angle))).toBeLessThanOrEqual(Math.PI);
    expect(distance(fromAngle(wrapAngle(angle)), fromAngle(angle))).toBeLessThan(1e-12);
  });
});

test("a turn leads to its goal by the short way", () => {
  forAll((random) => {
    const [from, to] = [random.between(-20, 20), random.between(-20, 20)];
    expect(Math.abs(turnBetween(from, to))).toBeLessThanOrEqual(Math.PI);
    expect(distance(fromAngle(from + turnBetween(from, to)), fromAngle(to))).toBeLessThan(1e-12);
  });
});

test("blending crosses the seam at half a turn", () => {
  expect(lerpAngle(radians(170), radians(-170), 0.5)).toBeCloseTo(Math.PI, 12);
});
