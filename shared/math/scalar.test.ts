import { expect, test } from "vitest";
import { approachShare, clamp, lerp, smoothstep } from "./scalar.ts";
import { forAll } from "./testing/for-all.ts";

test("clamping gives the middle one of the three", () => {
  forAll((random) => {
    const [value, low, high] = [random.between(-3, 3), random.between(-2, 0), random.between(0, 2)];
    expect(clamp(value, low, high)).toBe([value, low, high].sort((a, b) => a - b)[1]);
  });
});

test("smoothstep rises from 0 to 1, the same way from both ends", () => {
  expect([-1, 0, 1, 2].map(smoothstep)).toEqual([0, 0, 1, 1]);
  forAll((random) => {
    const x = random.next();
    expect(smoothstep(x + 0.001)).toBeGreaterThan(smoothstep(x));
    expect(smoothstep(x) + smoothstep(1 - x)).toBeCloseTo(1, 12);
  });
});

test("an approach halves its gap in a half-life, in any number of steps", () => {
  forAll((random) => {
    const [halfLife, steps] = [random.between(0.01, 2), 1 + random.below(144)];
    let gap = 8;
    for (let i = 0; i < steps; i++) gap = lerp(gap, 0, approachShare(halfLife / steps, halfLife));
    expect(gap).toBeCloseTo(4, 9);
  });
});
