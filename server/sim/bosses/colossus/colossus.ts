import { MARCH } from "@nexusfall/shared/content/bosses/colossus";
import { add, clampLength, length, subtract } from "@nexusfall/shared/math/vec";
import { blockCrowd } from "../body.ts";
import { plough } from "../havoc.ts";
import type { BossDefinition } from "../pattern.ts";
import { barge, beam, hurl, stamp } from "./attacks.ts";
import { landBoulders, meetObstacles } from "./boulders.ts";
import { march } from "./march.ts";

export const colossus: BossDefinition = {
  // A charge just after its throws would trip on them with no baiting.
  patterns: { march, charge: barge, hurl, stamp, beam },
  rampage: "hurl",
  // It is slow to start and to stop, unless it is thrown.
  gait: ({ velocity, phase }, wish, seconds) =>
    phase === "repelled"
      ? wish
      : add(velocity, clampLength(subtract(wish, velocity), MARCH.acceleration * seconds)),
  afterMove(boss, world) {
    const isMoving = length(boss.velocity) > 0;
    landBoulders(world);
    meetObstacles(boss, world);
    if (isMoving) plough(boss, world, boss, boss, MARCH.unitDamage);
    blockCrowd(boss, world, !isMoving);
  },
};
