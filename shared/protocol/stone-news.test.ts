import { expect, test } from "vitest";
import { Random } from "../math/random.ts";
import { add, distance, fromAngle } from "../math/vec.ts";
import { readStones, writeStone } from "./stone-news.ts";

test("stones come back from nine ASCII characters each, anywhere in the largest arena", () => {
  const random = new Random(1);
  const stones = Array.from({ length: 200 }, () => {
    const from = { x: random.between(0, 1024), y: random.between(0, 1024) };
    const to = add(from, fromAngle(random.between(0, 7), random.between(3, 20)));
    return { unit: random.below(2 ** 16), team: random.below(2), from, to, time: 4 };
  });
  const news = stones.map(writeStone).join("");
  expect(new TextEncoder().encode(news)).toHaveLength(9 * stones.length);
  const read = readStones(news, 4);
  stones.forEach(({ from, to, ...rest }, index) => {
    expect(read[index]).toMatchObject(rest);
    expect(distance(read[index].to, to)).toBeLessThan(0.1);
    expect(distance(read[index].from, from)).toBeLessThan(0.35);
  });
});
