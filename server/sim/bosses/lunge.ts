import { scale, subtract } from "@nexusfall/shared/math/vec";
import { type Hazard, pointOnLine } from "@nexusfall/shared/motion/hazards";
import type { Boss } from "./entities.ts";
import type { Moves } from "./mover.ts";
import { launchHazard, type PatternWorld } from "./pattern.ts";

/** Moves by differences of the charge curve, so that its length is the same at every tick rate. */
export function* lunge(boss: Boss, world: PatternWorld, charge: Hazard): Moves {
  launchHazard(boss, world, charge);
  for (let ticks = Math.round(charge.seconds * world.tickRate); ticks > 0; ticks--) {
    const next = pointOnLine(charge, world.time);
    yield { phase: "charge", velocity: scale(subtract(next, boss), world.tickRate), exact: true };
  }
}
