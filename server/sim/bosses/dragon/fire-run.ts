import { DRAGON_FIRE, FIRE_RUN, FLAMES } from "@nexusfall/shared/content/bosses/dragon";
import { NOBODY } from "@nexusfall/shared/content/events";
import type { Rect } from "@nexusfall/shared/math/shapes";
import { add, scale, type Vec } from "@nexusfall/shared/math/vec";
import { thickestCrowd } from "../census.ts";
import type { Boss } from "../entities.ts";
import type { Moves } from "../mover.ts";
import { launchAt, type PatternWorld } from "../pattern.ts";
import { trackingVelocity, travelTo } from "../pursuit.ts";

/** Its breath meets the ground this far ahead of it. */
const BREATH_REACH = 5;

/** Burns the thickest column of troops from end to end. */
export function* fireRun(boss: Boss, world: PatternWorld): Moves {
  const length = Math.min(world.terrain.width * FIRE_RUN.arenaShare, FIRE_RUN.maxLength);
  for (let pass = 0; pass < FIRE_RUN.passes[boss.stage]; pass++) {
    const column = thickestCrowd(boss, world, length, 2 * FLAMES.radius);
    if (!column) return;
    boss.targetId = NOBODY;
    yield* burn(boss, world, column);
  }
}

function* burn(boss: Boss, world: PatternWorld, column: Rect): Moves {
  const direction = { x: boss.x < column.x ? 1 : -1, y: 0 };
  const along = (gone: number): Vec => add(column, scale(direction, gone - column.width / 2));
  yield* travelTo(boss, world, along(-BREATH_REACH), "soar");

  const firesAt = world.time + FLAMES.delay;
  const seconds = FLAMES.delay + (column.width + FLAMES.length) / FIRE_RUN.speed;
  launchAt(boss, world, DRAGON_FIRE, along(0), seconds, direction, column.width);
  const flyerAt = (time: number): Vec => along(runUp(time - firesAt) - BREATH_REACH);
  while (world.time < firesAt + column.width / FIRE_RUN.speed) {
    const velocity = trackingVelocity(
      boss,
      world,
      flyerAt(world.time - world.tickSeconds),
      flyerAt(world.time),
    );
    yield { phase: world.time < firesAt ? "inhale" : "breathe", velocity };
  }
}

/** How far it has gone at `age`. Before 0 it draws back from rest, to pass its mark again at full speed. */
function runUp(age: number): number {
  return FIRE_RUN.speed * age * (age < 0 ? Math.max(1 + age / FLAMES.delay, 0) ** 2 : 1);
}
