import { BURROW, CRAWL, SHARDS, WYRM_ERUPTION } from "@nexusfall/shared/content/bosses/wyrm";
import { clampLength, distance, scale, subtract, type Vec } from "@nexusfall/shared/math/vec";
import type { Boss } from "../entities.ts";
import type { Moves } from "../mover.ts";
import { chooseTarget, keepUp, launchAt, type PatternWorld } from "../pattern.ts";
import { headingOf, lineUp, onward, under, weave } from "./crawl.ts";

/** In seconds at its speed: how far off it marks the ground. */
const RUN_UP = 0.95;
/** It starts to rise this far short of its mark. */
const RISE = 1.2;
const BREACH = { seconds: 1.1, pace: 0.85 };

/** Goes under, and bursts up beneath each hero in turn. */
export function* burrow(boss: Boss, world: PatternWorld): Moves {
  for (let time = 0; time < BURROW.times[boss.stage]; time++) {
    const hero = chooseTarget(boss, world, "burrow");
    if (!hero) return;
    const mark = yield* lineUp(boss, world, hero, RUN_UP * boss.tuning.speed, "burrow");
    yield* riseAt(boss, world, mark);
    if (boss.stage >= SHARDS.stage) launchAt(boss, world, SHARDS, mark, SHARDS.life);
    yield* keepUp(world, BREACH.seconds, () => ({
      phase: "breach",
      velocity: onward(boss, BREACH.pace, headingOf(boss) + weave(boss) / 4),
    }));
  }
}

function* riseAt(boss: Boss, world: PatternWorld, mark: Vec): Moves {
  launchAt(boss, world, WYRM_ERUPTION, mark, BURROW.warningSeconds);
  const burstsAt = world.time + BURROW.warningSeconds;
  while (world.time < burstsAt) {
    const wish = scale(subtract(mark, boss), 1 / (burstsAt - world.time + world.tickSeconds));
    const velocity = clampLength(wish, CRAWL.sprint * boss.tuning.speed);
    yield distance(boss, mark) > RISE ? under(velocity) : { phase: "breach", velocity };
  }
}
