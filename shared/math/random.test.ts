import { expect, test } from "vitest";
import { Random } from "./random.ts";

function draw(seed: number): number[] {
  const random = new Random(seed);
  return Array.from({ length: 20 }, () => random.next());
}

test("a seed decides the sequence", () => {
  expect(draw(7)).toEqual(draw(7));
  expect(draw(7).filter((value) => draw(8).includes(value))).toEqual([]);
});

test("draws stay in range, and spread evenly over it", () => {
  const random = new Random(1);
  const counts = new Array(10).fill(0);
  for (let i = 0; i < 20_000; i++) counts[random.below(10)]++;
  for (let i = 0; i < 20_000; i++) counts[Math.floor(random.between(-5, 5)) + 5]++;
  for (let i = 0; i < 20_000; i++) counts[random.pick([...counts.keys()])]++;
  expect(Object.keys(counts)).toHaveLength(10);
  for (const count of counts) expect(Math.abs(count - 6000)).toBeLessThan(300);
});
