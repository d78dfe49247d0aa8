import { CRAWL, JAWS, RUSH, WYRM_RUSH } from "@nexusfall/shared/content/bosses/wyrm";
import { NOBODY } from "@nexusfall/shared/content/events";
import { clamp } from "@nexusfall/shared/math/scalar";
import { add, distance, dot, normalize, scale, subtract, type Vec, ZERO } from "@nexusfall/shared/math/vec";
import { thickestCrowd } from "../census.ts";
import type { Boss } from "../entities.ts";
import type { Moves } from "../mover.ts";
import { chooseTarget, keepUp, launchAt, type PatternWorld } from "../pattern.ts";
import { lineUp } from "./crawl.ts";

/** It sets off this far from the middle of its prey, and its jaws hurt from `RUN_UP` on. */
const RANGE = 14;
const RUN_UP = 3.5;
const CROWD_SIDE = 10;
/** Each second, it makes up this many times what it is behind. */
const CATCHING_UP = 6;

/** Rears, and tears through the thickest crowd. Then it lies there, a wall across the battle. */
export function* rush(boss: Boss, world: PatternWorld): Moves {
  for (let time = 0; time < RUSH.times[boss.stage]; time++) {
    boss.targetId = NOBODY;
    const crowd = thickestCrowd(boss, world, CROWD_SIDE, CROWD_SIDE);
    const prey = crowd ?? chooseTarget(boss, world, "rush");
    if (!prey) return;
    const mark = yield* lineUp(boss, world, prey, RANGE, "slither");
    // The crowd has marched on meanwhile.
    const moved = crowd && thickestCrowd(boss, world, CROWD_SIDE, CROWD_SIDE, RANGE + CROWD_SIDE / 2);
    const isAstray = moved && distance(moved, mark) > CROWD_SIDE / 2;
    const aim = isAstray ? yield* lineUp(boss, world, moved, RANGE, "slither") : mark;
    yield* tearAlong(boss, world, normalize(subtract(aim, boss)));
  }
  yield* keepUp(world, RUSH.baskSeconds, () => ({ phase: "bask", velocity: ZERO }));
}

function* tearAlong(boss: Boss, world: PatternWorld, direction: Vec): Moves {
  const speed = CRAWL.sprint * boss.tuning.speed;
  const origin = add(boss, scale(direction, RUN_UP));
  const seconds = JAWS.delay + (RUSH.distance + JAWS.length) / speed;
  launchAt(boss, world, WYRM_RUSH, origin, seconds, direction, RUSH.distance);
  const startsAt = world.time + JAWS.delay;
  // It all but stops, and then gathers speed so as to pass the origin with its hazard.
  const power = (speed * JAWS.delay) / RUN_UP;
  const dueAt = (age: number): number =>
    age < 0 ? RUN_UP * (Math.max(1 + age / JAWS.delay, 0) ** power - 1) : speed * age;
  while (world.time < startsAt + RUSH.distance / speed) {
    const age = world.time - startsAt;
    const [due, next] = [dueAt(age - world.tickSeconds), dueAt(age)];
    const gone = dot(subtract(boss, origin), direction);
    const wanted = clamp((next - due) * world.tickRate + (due - gone) * CATCHING_UP, 0, speed);
    const ahead = add(origin, scale(direction, gone + RUN_UP));
    yield { phase: age < 0 ? "rear" : "rush", velocity: scale(normalize(subtract(ahead, boss)), wanted) };
  }
}
