import { CHARGE_UNIT_DAMAGE } from "@nexusfall/shared/content/bosses/dragon";
import type { HazardKind } from "@nexusfall/shared/content/hazard-kind";
import { normalize, RIGHT, scale, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { endTimeOf, type Hazard, pointOnLine } from "@nexusfall/shared/motion/hazards";
import type { Boss } from "../entities.ts";
import { plough } from "../havoc.ts";
import type { Moves } from "../mover.ts";
import { launchHazard, type PatternWorld } from "../pattern.ts";
import { crashIntoNewSolids } from "./crash.ts";

export function chargeAt(boss: Boss, kind: HazardKind, target: Vec, time: number): Hazard {
  const { chargeSeconds, chargeDistance, carrySeconds } = boss.tuning;
  return {
    kind,
    x: boss.x,
    y: boss.y,
    time,
    seconds: chargeSeconds,
    direction: normalize(subtract(target, boss), RIGHT),
    distance: chargeDistance,
    drift: boss.velocity,
    driftSeconds: carrySeconds,
  };
}

/** Moves by differences of the curve, so that its length is the same at every tick rate. */
export function* lunge(boss: Boss, world: PatternWorld, charge: Hazard, land: () => void): Moves {
  launchHazard(boss, world, charge);
  const landingTime = endTimeOf(charge);
  let before = charge.time;
  for (let ticks = Math.round(charge.seconds * world.tickRate); ticks > 0; ticks--) {
    const next = pointOnLine(charge, world.time);
    if (before < landingTime) {
      plough(boss, world, boss, next, CHARGE_UNIT_DAMAGE.lunge);
      crashIntoNewSolids(boss, world, charge);
      if (landingTime <= world.time) land();
    }
    before = world.time;
    yield { phase: "charge", velocity: scale(subtract(next, boss), world.tickRate), exact: true };
  }
}
