import { expect, test } from "vitest";
import { UNIT_KINDS } from "../../content/units.ts";
import { Random } from "../../math/random.ts";
import { MAX_UNITS } from "./decoded-units.ts";
import { CrowdDecoder } from "./decoder.ts";
import { CrowdEncoder } from "./encoder.ts";
import { damaged } from "./testing/damage.ts";
import { RandomCrowd } from "./testing/random-crowd.ts";

const INPUTS = 3000;

function picture({ slots, alive, x, y, health }) {
  return [alive, x, y, health].map((column) => column.subarray(0, slots).join()).join();
}

function isDrawable({ slots, alive, kind, x, y, facing, health }) {
  const isSound = (id) =>
    kind[id] < UNIT_KINDS.length &&
    Number.isFinite(x[id] + y[id] + facing[id]) &&
    health[id] > 0 &&
    health[id] <= 1;
  return slots <= MAX_UNITS && alive.subarray(0, slots).every((lives, id) => !lives || isSound(id));
}

test("damaged bytes give a drawable crowd or change nothing, and a keyframe mends it", () => {
  const random = new Random(1);
  const crowd = new RandomCrowd(40);
  const encoder = new CrowdEncoder(40);
  const [decoder, undamaged] = [new CrowdDecoder(), new CrowdDecoder()];
  const outcomes = new Set();
  for (let input = 0; input < INPUTS; input++) {
    crowd.step();
    const frame = encoder.encode(crowd);
    const keyframe = encoder.keyframe()[0]();
    const before = picture(decoder.units);
    let outcome: unknown;
    try {
      outcome =
        random.next() < 0.5
          ? decoder.apply(damaged(random, frame))
          : decoder.applyPiece(damaged(random, keyframe));
    } catch (error) {
      expect(error.message).toMatch(/^Malformed crowd frame: /);
      outcome = "thrown";
    }
    outcomes.add(outcome);
    if (outcome === true) expect(isDrawable(decoder.units)).toBe(true);
    else expect(picture(decoder.units)).toBe(before);

    undamaged.apply(frame);
    expect(decoder.applyPiece(keyframe)).toBe(true);
    expect(
      decoder.units.x.subarray(0, 40).every((x, id) => !crowd.alive[id] || x === undamaged.units.x[id]),
    ).toBe(true);
  }
  expect(outcomes).toEqual(new Set([true, false, "thrown"]));
});

test("no frame builds on one that was cut short", () => {
  const crowd = new RandomCrowd(40).fill();
  const encoder = new CrowdEncoder(40);
  const decoder = new CrowdDecoder();
  decoder.apply(encoder.encode(crowd));
  crowd.step();
  const frame = encoder.encode(crowd);
  expect(() => decoder.apply(frame.subarray(0, -1))).toThrow("cut short");
  expect(decoder.apply(frame)).toBe(false);
  expect(decoder.apply(encoder.encode(crowd))).toBe(false);
});
