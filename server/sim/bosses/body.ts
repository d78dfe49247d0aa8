import { LAG_ALLOWANCE_SECONDS } from "@nexusfall/shared/content/hero";
import { circleAt } from "@nexusfall/shared/math/shapes";
import { exposedParts, isBuried, partsAlong, wholeBody } from "@nexusfall/shared/motion/boss-body";
import type { Clock, WorldParts } from "../state.ts";
import type { Boss } from "./entities.ts";

/** The crowd's obstacles from this id on are the boss's parts. */
const FIRST_OBSTACLE = 1_000_000;

/** Brings the rest of the body after a head that has just moved. */
export function followHead(boss: Boss, wantedDepth: number): void {
  const { path } = boss;
  if (!path) return;
  path.extend(boss, wantedDepth);
  boss.depth = path.at(path.travelled).depth;
  boss.parts = partsAlong(boss.kind, (behind) => path.at(path.travelled - behind));
}

export function rememberBody(boss: Boss, { tickRate }: Clock): void {
  const remembered = Math.ceil(LAG_ALLOWANCE_SECONDS * tickRate);
  boss.trail = [exposedParts(boss), ...boss.trail.slice(0, remembered - 1)];
}

/** Makes the armies go round whatever of it is above the ground, or stops them doing so. */
export function blockCrowd(boss: Boss, { crowd }: WorldParts<"crowd">, isSolid: boolean): void {
  wholeBody(boss).forEach((part, index) => {
    if (isSolid && !isBuried(part)) crowd.setObstacle(FIRST_OBSTACLE + index, circleAt(part, part.radius));
    else crowd.removeObstacle(FIRST_OBSTACLE + index);
  });
}
