import { expect, test } from "vitest";
import { radians, turnBetween } from "./angle.ts";
import { orbitPoint, stagingOffset } from "./orbit.ts";
import { anyVec, forAll } from "./testing/for-all.ts";
import { angleOf, distance, fromAngle, length, RIGHT, subtract } from "./vec.ts";

const SECTOR = radians(10);

test("the orbit point is on the circle, the lead ahead of the flyer", () => {
  forAll((random) => {
    const [centre, flyer] = [anyVec(random), anyVec(random)];
    const point = subtract(orbitPoint(centre, flyer, 7.5, 0.2), centre);
    expect(length(point)).toBeCloseTo(7.5, 9);
    expect(turnBetween(angleOf(subtract(flyer, centre)), angleOf(point))).toBeCloseTo(0.2, 9);
  });
});

test("a flyer exactly on the centre still has an orbit point", () => {
  const centre = { x: 3, y: 4 };
  expect(distance(orbitPoint(centre, centre, 7.5, 0.2), centre)).toBeCloseTo(7.5, 9);
});

test("the staging offset is the nearest place in the two sectors", () => {
  const degrees = Array.from({ length: 201 }, (_, i) => i / 10 - 10);
  const places = degrees.flatMap((d) => [fromAngle(radians(d), 10), fromAngle(radians(180 + d), 10)]);
  forAll((random) => {
    const offset = anyVec(random);
    const nearest = places.reduce((a, b) => (distance(a, offset) <= distance(b, offset) ? a : b));
    expect(distance(stagingOffset(offset, 10, SECTOR, RIGHT), nearest)).toBeLessThan(0.01);
  });
});

test("straight above the hero, the tie-break chooses the side and rounding error does not", () => {
  const above = { x: 1e-12, y: -5 };
  expect(angleOf(stagingOffset(above, 10, SECTOR, { x: -1, y: 0 }))).toBeCloseTo(radians(-170), 9);
  expect(angleOf(stagingOffset(above, 10, SECTOR, RIGHT))).toBeCloseTo(radians(-10), 9);
});
