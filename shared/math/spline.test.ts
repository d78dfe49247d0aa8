import { expect, test } from "vitest";
import { Random } from "./random.ts";
import { catmullRom } from "./spline.ts";

test("the spline passes through its points, with one velocity on both sides of each", () => {
  const random = new Random(3);
  for (let run = 0; run < 200; run++) {
    const points = Array.from({ length: 5 }, () => ({
      x: random.between(-50, 50),
      y: random.between(-50, 50),
    }));
    const arriving = catmullRom(points.slice(0, 4), 1);
    const leaving = catmullRom(points.slice(1), 0);
    for (const axis of ["x", "y"]) {
      expect(arriving.position[axis]).toBeCloseTo(points[2][axis], 9);
      expect(leaving.position[axis]).toBeCloseTo(points[2][axis], 9);
      expect(arriving.velocity[axis]).toBeCloseTo(leaving.velocity[axis], 9);
    }
  }
});
