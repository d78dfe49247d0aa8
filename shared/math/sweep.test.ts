import { expect, it } from "vitest";
import { Random } from "./random.ts";
import { distanceToRect } from "./shapes.ts";
import { MISS, sweepCircle } from "./sweep.ts";
import { distance, lerpVec } from "./vec.ts";
import { sweepWalls } from "./walls.ts";

it("sweeps agree with walking the line in small steps", () => {
  const random = new Random(9);
  const point = () => ({ x: random.between(0, 8), y: random.between(0, 8) });
  for (let round = 0; round < 300; round++) {
    const from = point();
    const to = round % 3 === 0 ? { ...point(), y: from.y } : point();
    const shape = { ...point(), width: 3, height: 2, radius: 1.5 };
    const walk = (isInside) => {
      for (let share = 0; share <= 1; share += 1 / 2048) if (isInside(lerpVec(from, to, share))) return share;
      return MISS;
    };
    const inRect = (at) => distanceToRect(at, shape) === 0;
    expect(sweepWalls(from, to, [shape])).toBeCloseTo(walk(inRect), 2);
    expect(sweepCircle(from, to, 0.5, shape)).toBeCloseTo(
      walk((at) => distance(at, shape) <= 2),
      2,
    );
  }
});
