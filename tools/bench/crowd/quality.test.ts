import { Random } from "@nexusfall/shared/math/random";
import { expect, test } from "vitest";
import { nexusfall } from "./contender.ts";
import { CHALLENGES, meets } from "./quality.ts";
import { Recording } from "./recording.ts";

test.each(CHALLENGES)(
  "$name: the example and some random ones meet their targets",
  ({ example, trial, count, targets }) => {
    const random = new Random(7);
    for (const scenario of [
      example,
      ...Array.from({ length: Math.floor(count / 10) }, () => trial(random)),
    ]) {
      const run = new Recording(nexusfall(), scenario);
      const results = targets.map((target) => ({ target, value: target.measure(run) }));
      expect(results.filter(({ target, value }) => !meets(target, value))).toEqual([]);
    }
  },
  120_000,
);
