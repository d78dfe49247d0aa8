import { expect, test } from "vitest";
import { KeyframeQueue } from "./keyframe-queue.ts";

test("a crowd of askers gets whole keyframes, for one piece's encoding a tick", () => {
  const encodedAt = [];
  let tick = 0;
  const pieces = () => [1, 2, 3].map((piece) => () => encodedAt.push(tick) && piece);
  const queue = new KeyframeQueue(pieces, (asker, piece) => asker.push(piece));
  const askers = Array.from({ length: 60 }, () => []);
  for (const asker of askers) queue.add(asker);
  for (; tick < 12; tick++) {
    queue.serve(tick);
    if (tick === 3) queue.add(askers[0]);
  }
  expect(encodedAt).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
  for (const asker of askers) expect(asker).toEqual([1, 2, 3]);

  queue.serve(tick);
  expect(askers[0]).toEqual([1, 2, 3, 1]);
});
