import { DIVE, DRAGON_DIVE } from "@nexusfall/shared/content/bosses/dragon";
import { NOBODY } from "@nexusfall/shared/content/events";
import { stagingOffset } from "@nexusfall/shared/math/orbit";
import { add, subtract } from "@nexusfall/shared/math/vec";
import { endTimeOf, type Hazard } from "@nexusfall/shared/motion/hazards";
import type { Boss } from "../entities.ts";
import { isNow } from "../havoc.ts";
import { lunge } from "../lunge.ts";
import type { Moves } from "../mover.ts";
import { interruptedBy } from "../openings.ts";
import { batterNexus, chooseNexus, keepUp, type PatternWorld } from "../pattern.ts";
import { trackingVelocity, travelTo } from "../pursuit.ts";
import { chargeAt } from "./triple-charge.ts";

/** Hangs before an enemy nexus, gathering itself, and then dives on it. Enough damage meanwhile stuns it. */
export function* dive(boss: Boss, world: PatternWorld): Moves {
  const nexus = chooseNexus(boss, world);
  if (!nexus) return;
  boss.targetId = NOBODY;
  world.announce("bossDives", nexus, nexus.team);
  const inwards = { x: world.terrain.width / 2 - nexus.x, y: 0 };
  const post = add(nexus, stagingOffset(inwards, boss.tuning.chargeDistance, 0, subtract(boss, nexus)));
  yield* travelTo(boss, world, post, "soar");

  const defenders = world.heroes.filter(({ team }) => team === nexus.team).length;
  const checkStrain = interruptedBy(DIVE.damageToStop * Math.max(defenders, 1), boss, world);
  const aim = (): Hazard => chargeAt(boss, DRAGON_DIVE, nexus, world.time);
  yield* keepUp(world, DIVE.loomSeconds, () => ({
    phase: "loom",
    velocity: trackingVelocity(boss, world, post, post),
    aim,
    strain: checkStrain(),
  }));
  const charge = chargeAt(boss, DRAGON_DIVE, nexus, world.time - world.tickSeconds);
  for (const move of lunge(boss, world, charge)) {
    if (isNow(world, endTimeOf(charge))) batterNexus(boss, world, nexus, DIVE.nexusShare);
    yield move;
  }
}
