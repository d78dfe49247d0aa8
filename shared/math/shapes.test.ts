import { expect, test } from "vitest";
import { distanceToRect, distanceToSegment } from "./shapes.ts";
import { anyVec, forAll } from "./testing/for-all.ts";
import { distance, lerpVec } from "./vec.ts";

test("the distance to a segment is the least to any of its points", () => {
  forAll((random) => {
    const [point, from, to] = [anyVec(random), anyVec(random), anyVec(random)];
    const least = Math.min(
      ...Array.from({ length: 401 }, (_, i) => distance(point, lerpVec(from, to, i / 400))),
    );
    expect(distanceToSegment(point, from, to)).toBeLessThanOrEqual(least + 1e-9);
    expect(distanceToSegment(point, from, to)).toBeGreaterThanOrEqual(least - distance(from, to) / 800);
    expect(distanceToSegment(point, from, from)).toBe(distance(point, from));
  });
});

test("the distance to a rectangle is zero inside, and that to the nearest side outside", () => {
  const rect = { x: 5, y: -5, width: 60, height: 30 };
  const corners = [
    { x: -25, y: -20 },
    { x: 35, y: -20 },
    { x: 35, y: 10 },
    { x: -25, y: 10 },
  ];
  forAll((random) => {
    const point = anyVec(random);
    const inside = point.x > -25 && point.x < 35 && point.y > -20 && point.y < 10;
    const sides = corners.map((corner, i) => distanceToSegment(point, corner, corners[(i + 1) % 4]));
    expect(distanceToRect(point, rect)).toBeCloseTo(inside ? 0 : Math.min(...sides), 9);
  });
});
