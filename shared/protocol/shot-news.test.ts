import { expect, test } from "vitest";
import { turnBetween } from "../math/angle.ts";
import { Random } from "../math/random.ts";
import { readShots, writeShot } from "./shot-news.ts";

test("shots arrive to within a hundredth of a unit and a millisecond, in one byte a character", () => {
  const random = new Random(1);
  const now = 400;
  const sent = Array.from({ length: 200 }, (_, id) => {
    const [x, y, time] = [random.between(-1, 1024), random.between(-1, 1024), now - random.next()];
    return { id, hero: id, x, y, angle: random.between(-7, 7), time, endTime: time + 3 * random.next() };
  });
  const news = sent.map((shot) => writeShot(shot, (shot.id % 5) - 1, now)).join("");
  expect(Buffer.byteLength(news)).toBe(news.length);
  const read = readShots(news, now);
  expect(read.map(({ id, hero }) => [id, hero])).toEqual(sent.map(({ id, hero }) => [id, hero]));
  for (const [id, shot] of read.entries()) {
    for (const field of ["x", "y"]) expect(shot[field]).toBeCloseTo(sent[id][field], 2);
    for (const field of ["time", "endTime"]) expect(shot[field]).toBeCloseTo(sent[id][field], 3);
    expect(shot.missileId).toBe((id % 5) - 1);
    expect(turnBetween(shot.angle, sent[id].angle)).toBeCloseTo(0, 3);
  }
});
