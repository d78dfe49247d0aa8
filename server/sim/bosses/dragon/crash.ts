import { DRAGON_CRASH } from "@nexusfall/shared/content/bosses/dragon";
import { isSolid } from "@nexusfall/shared/content/heroes/deployables";
import { wallsAt } from "@nexusfall/shared/content/terrain";
import { MISS, sweepCircle } from "@nexusfall/shared/math/sweep";
import { add, distance, scale, type Vec } from "@nexusfall/shared/math/vec";
import { sweepWalls } from "@nexusfall/shared/math/walls";
import { endOfLine, endTimeOf, type Hazard, isUnderWay, pointOnLine } from "@nexusfall/shared/motion/hazards";
import type { Deployable } from "../../entities.ts";
import type { Boss } from "../entities.ts";
import { canBeStunned, stunBoss } from "../openings.ts";
import type { PatternWorld } from "../pattern.ts";

/** It comes down as it charges, and so clears any rock that is not this near the end of its line. */
const LOW_FOR = 2.5;
/** It flies over whatever is nearer than this to its start. */
const MIN_RUN = 3.5;
/** The half width with which it meets a pillar. */
const BREAST = 0.8;
/** It needs to see this far ahead, in seconds, to stop at something that rises in its way. */
const BRAKING_SECONDS = 0.06;

/** The same charge, cut short, if it has been baited into something solid. */
export function cutShort(boss: Boss, world: PatternWorld, charge: Hazard): Hazard {
  if (!canBeStunned(boss)) return charge;
  const along = (gone: number): Vec =>
    add(endOfLine(charge), scale(charge.direction, gone - charge.distance));
  const reach = charge.distance + boss.radius;
  const [start, nose] = [along(0), along(reach)];
  const rocks = wallsAt(world.terrain, world.time).filter(
    (wall) => sweepWalls(along(charge.distance - LOW_FOR), nose, [wall]) !== MISS,
  );
  const shares = [
    ...rocks.map((rock) => sweepWalls(start, nose, [rock])),
    ...world.deployables.filter(isSolid).map((solid) => sweepCircle(start, nose, BREAST, solid)),
  ];
  const run = Math.min(...shares.map((share) => share * reach).filter((run) => run >= MIN_RUN));
  return run === MISS ? charge : Object.assign(charge, { kind: DRAGON_CRASH, distance: run - boss.radius });
}

/** Ends a charge that was cut short, or that meets a wall raised since it began. */
export function crashIntoSolids(boss: Boss, world: PatternWorld): void {
  const charge = world.hazards.find(
    (hazard) => hazard.kind.parts[0].isBody && isUnderWay(hazard, world.time - world.tickSeconds),
  );
  if (!charge) return;
  const ahead = pointOnLine(charge, world.time + BRAKING_SECONDS);
  const isInTheWay = (solid: Deployable): boolean =>
    isSolid(solid) &&
    solid.from > charge.time &&
    distance(solid, charge) >= MIN_RUN &&
    sweepCircle(boss, ahead, boss.radius, solid) !== MISS;
  const hasArrived = charge.kind.stuns && world.time >= endTimeOf(charge);
  if (hasArrived || world.deployables.some(isInTheWay)) crash(boss, world, ahead);
}

/** Stuns it, and breaks what it has run into, unless that is a rock. */
function crash(boss: Boss, world: PatternWorld, at: Vec): void {
  if (!stunBoss(world, boss)) return;
  for (const solid of world.deployables.filter(isSolid)) {
    if (distance(solid, at) < boss.radius + BREAST + solid.radius + 0.5) solid.health = 0;
  }
}
