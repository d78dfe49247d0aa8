import type { BossPhase } from "@nexusfall/shared/content/boss";
import { COLOSSUS_SMASH, MARCH, SMASH } from "@nexusfall/shared/content/bosses/colossus";
import { NOBODY } from "@nexusfall/shared/content/events";
import { centreOf } from "@nexusfall/shared/content/terrain";
import { distance, length, normalize, RIGHT, scale, subtract, ZERO } from "@nexusfall/shared/math/vec";
import type { Nexus } from "../../entities.ts";
import type { Clock } from "../../state.ts";
import type { Boss } from "../entities.ts";
import type { Moves } from "../mover.ts";
import {
  batterNexus,
  chooseNexus,
  chooseTarget,
  enemiesWithin,
  keepUp,
  launchAt,
  type PatternWorld,
} from "../pattern.ts";

/** It stops this far short of a nexus or a hero, edge to edge. */
const ARMS_LENGTH = 2.2;
/** With nobody in sight it walks this many times as long. */
const UNOPPOSED = 3;
/** No speed that it walks at takes longer to lose. */
const HALTING_SECONDS = 2;

/** Walks on the enemy nexus, or on a hero where there is none, and smashes a nexus that it reaches. */
export function* march(boss: Boss, world: PatternWorld): Moves {
  boss.targetId = NOBODY;
  const nexus = chooseNexus(boss, world);
  const goal = nexus ?? chooseTarget(boss, world, "march");
  if (!goal) return;
  const began = world.time;
  while (distance(boss, goal) > boss.radius + goal.radius + ARMS_LENGTH) {
    const isOpposed = enemiesWithin(boss, world, MARCH.sight).length > 0;
    if (world.time - began > MARCH.seconds * (isOpposed ? 1 : UNOPPOSED)) return;
    const speed = boss.tuning.speed * (isOpposed ? MARCH.pace : MARCH.hurry);
    yield { phase: "march", velocity: scale(normalize(subtract(goal, boss)), speed) };
  }
  if (nexus) yield* smash(boss, world, nexus);
}

/** Comes to a stand, and stays so for `seconds`. */
export function* stand(boss: Boss, clock: Clock, phase: BossPhase, seconds = 0): Moves {
  const deadline = clock.time + HALTING_SECONDS;
  while (length(boss.velocity) > 0 && clock.time < deadline) yield { phase, velocity: ZERO };
  yield* keepUp(clock, seconds, () => ({ phase, velocity: ZERO }));
}

function* smash(boss: Boss, world: PatternWorld, nexus: Nexus): Moves {
  world.announce("bossDives", nexus, nexus.team);
  launchAt(boss, world, COLOSSUS_SMASH, nexus, SMASH.seconds);
  yield* keepUp(world, SMASH.seconds, () => ({ phase: "smash", velocity: ZERO }));
  batterNexus(boss, world, nexus, SMASH.nexusShare);

  const inwards = subtract(centreOf(world.terrain), nexus);
  const thrown = scale(normalize(inwards, RIGHT), (2 * SMASH.thrownBack) / SMASH.thrownSeconds);
  const stopsAt = world.time + SMASH.thrownSeconds;
  while (world.time < stopsAt) {
    yield { phase: "repelled", velocity: scale(thrown, (stopsAt - world.time) / SMASH.thrownSeconds) };
  }
}
