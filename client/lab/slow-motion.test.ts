import { expect, test } from "vitest";
import { SlowMotion } from "./slow-motion.ts";

test("ticks that come three times a second are drawn as steady motion", () => {
  const slow = new SlowMotion();
  const drawn = Array.from({ length: 100 }, (_, frame) => {
    const tick = Math.floor(frame / 20);
    const units = { x: Float32Array.of(tick), y: Float32Array.of(0) };
    const scene = { round: 1, time: tick / 30, heroes: [], boss: { x: tick, y: 0 }, units };
    return slow.glide(scene, 0.1 / 60, 30);
  });
  for (let frame = 20; frame < drawn.length; frame++) {
    expect(drawn[frame].boss.x - drawn[frame - 1].boss.x).toBeCloseTo(1 / 20, 4);
    expect(drawn[frame].units.x[0]).toBeCloseTo(drawn[frame].boss.x, 4);
  }
});
