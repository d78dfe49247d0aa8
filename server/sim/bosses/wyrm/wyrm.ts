import { CRAWL } from "@nexusfall/shared/content/bosses/wyrm";
import { length } from "@nexusfall/shared/math/vec";
import { isBuried } from "@nexusfall/shared/motion/boss-body";
import { blockCrowd } from "../body.ts";
import { plough } from "../havoc.ts";
import type { BossDefinition } from "../pattern.ts";
import { burrow } from "./burrow.ts";
import { coil } from "./coil.ts";
import { crawl } from "./crawl.ts";
import { rush } from "./rush.ts";
import { bristle, spit } from "./spit.ts";

/** Any slower, it only nudges units aside. */
const PLOUGHING_SPEED = 4;

export const wyrm: BossDefinition = {
  patterns: { spit, rush, burrow, bristle, coil },
  rampage: "rush",
  gait: crawl,
  afterMove(boss, world) {
    // A rush's own hazard hits harder, and a unit is hit only once.
    const isPloughing = length(boss.velocity) > PLOUGHING_SPEED && !isBuried(boss) && boss.phase !== "rush";
    if (isPloughing) plough(boss, world, boss, boss, CRAWL.unitDamage);
    blockCrowd(boss, world, true);
  },
};
