import { expect, test } from "vitest";
import { anyVec, forAll } from "./testing/for-all.ts";
import {
  add,
  angleOf,
  clampLength,
  distance,
  dot,
  fromAngle,
  length,
  lerpVec,
  normalize,
  RIGHT,
  rotate,
  scale,
  subtract,
  ZERO,
} from "./vec.ts";

test("subtracting undoes adding", () => {
  forAll((random) => {
    const [a, b] = [anyVec(random), anyVec(random)];
    expect(distance(subtract(add(a, b), b), a)).toBeLessThan(1e-12);
  });
});

test("a vector is its angle and length, and its direction times its length", () => {
  forAll((random) => {
    const v = anyVec(random);
    expect(distance(fromAngle(angleOf(v), length(v)), v)).toBeLessThan(1e-12);
    expect(distance(scale(normalize(v), length(v)), v)).toBeLessThan(1e-12);
  });
});

test("rotating keeps dot products, and adds to the angle", () => {
  forAll((random) => {
    const [a, b, angle] = [anyVec(random), anyVec(random), random.between(-7, 7)];
    expect(dot(rotate(a, angle), rotate(b, angle))).toBeCloseTo(dot(a, b), 9);
    expect(distance(rotate(a, angle), fromAngle(angleOf(a) + angle, length(a)))).toBeLessThan(1e-12);
  });
});

test("clamping shortens a long vector, and never turns one", () => {
  forAll((random) => {
    const [v, most] = [anyVec(random), random.between(1, 70)];
    expect(distance(clampLength(v, most), fromAngle(angleOf(v), Math.min(most, length(v))))).toBeLessThan(
      1e-12,
    );
  });
});

test("a blend divides the way in proportion", () => {
  forAll((random) => {
    const [a, b, share] = [anyVec(random), anyVec(random), random.next()];
    expect(distance(a, lerpVec(a, b, share))).toBeCloseTo(share * distance(a, b), 9);
    expect(distance(b, lerpVec(a, b, share))).toBeCloseTo((1 - share) * distance(a, b), 9);
  });
});

test("a vector with no direction gives the tie-break, never NaN", () => {
  expect([normalize(ZERO), normalize(ZERO, RIGHT), clampLength(ZERO, 0)]).toEqual([ZERO, RIGHT, ZERO]);
});
