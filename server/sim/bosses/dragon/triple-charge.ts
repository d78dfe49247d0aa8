import { DRAGON_CHARGE } from "@nexusfall/shared/content/bosses/dragon";
import type { HazardKind } from "@nexusfall/shared/content/hazard-kind";
import { radians } from "@nexusfall/shared/math/angle";
import { stagingOffset } from "@nexusfall/shared/math/orbit";
import { add, distance, normalize, RIGHT, scale, subtract, type Vec } from "@nexusfall/shared/math/vec";
import type { Hazard } from "@nexusfall/shared/motion/hazards";
import type { Hero } from "../../entities.ts";
import type { Boss } from "../entities.ts";
import { lunge } from "../lunge.ts";
import { arrivalVelocity, type Moves } from "../mover.ts";
import type { PatternWorld } from "../pattern.ts";
import { chooseTarget } from "../pattern.ts";
import { flightTimeOut, paceOf } from "../pursuit.ts";
import { cutShort } from "./crash.ts";

/** The boss is at its post once it is this near it, and this near the hero's pace. */
const SETTLED = { distance: 0.05, speed: 1.5 };
const SWING_RADIUS = 0.9;
/** The share of the swing's time spent gathering speed. */
const SWING_RUN_UP = 0.3;
/** A charge ends exactly on a still hero: this little below counts as level. */
const LEVEL = 1e-6;

/** Three charges, each at the next hero in turn. */
export function* tripleCharge(boss: Boss, world: PatternWorld): Moves {
  for (let i = 0; i < boss.tuning.charges; i++) {
    const hero = chooseTarget(boss, world, "charge");
    if (!hero) return;
    const post = yield* flyBeside(boss, world, hero);
    yield* holdBeside(boss, world, hero, post);
    if (hero.health <= 0) continue;
    const charge = lockCharge(boss, world, hero);
    yield* lunge(boss, world, charge);
    yield* swingAway(boss, world, hero, charge.direction);
  }
}

/** Flies to a post level with the hero, and returns it as an offset from the hero. */
function* flyBeside(boss: Boss, world: PatternWorld, hero: Hero): Moves<Vec> {
  const { stageDistance, stageDegrees, acceleration } = boss.tuning;
  let sector = radians(stageDegrees);
  let post = stagingOffset(subtract(boss, hero), stageDistance, sector, boss.velocity);
  let pace = paceOf(hero);
  const deadline = world.time + flightTimeOut(boss, add(hero, post));
  while (hero.health > 0 && world.time < deadline) {
    // A hero who turns harder than the boss can would drag it off the sector's edge: it moves inwards.
    if (distance(pace, paceOf(hero)) > acceleration * world.tickSeconds) {
      sector /= 2;
      post = stagingOffset(post, stageDistance, sector, post);
    }
    pace = paceOf(hero);
    yield { phase: "stage", velocity: velocityToPost(boss, world, hero, post) };
    const atPost = distance(coast(boss, world, hero), add(hero, post)) < SETTLED.distance;
    if (atPost && distance(boss.velocity, paceOf(hero)) < SETTLED.speed) break;
  }
  return post;
}

function* holdBeside(boss: Boss, world: PatternWorld, hero: Hero, post: Vec): Moves {
  for (let ticks = Math.round(boss.tuning.holdSeconds * world.tickRate); ticks > 0; ticks--) {
    if (hero.health <= 0) return;
    const aim = (): Hazard => aimCharge(boss, world, hero, world.time);
    yield { phase: "hold", velocity: velocityToPost(boss, world, hero, post), aim };
  }
}

function velocityToPost(boss: Boss, world: PatternWorld, hero: Hero, post: Vec): Vec {
  const gap = subtract(add(hero, post), coast(boss, world, hero));
  return add(paceOf(hero), arrivalVelocity(gap, boss.tuning, world.tickSeconds));
}

/** The hero has already moved in this tick. This is where the boss would be by only keeping pace. */
function coast(boss: Boss, world: PatternWorld, hero: Hero): Vec {
  return add(boss, scale(paceOf(hero), world.tickSeconds));
}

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

function aimCharge(boss: Boss, world: PatternWorld, target: Vec, time: number): Hazard {
  return cutShort(boss, world, chargeAt(boss, DRAGON_CHARGE, target, time));
}

/** A charge that begins with this tick, and so is aimed at where the hero stood as the tick began. */
function lockCharge(boss: Boss, world: PatternWorld, hero: Hero): Hazard {
  const { time, tickSeconds } = world;
  return aimCharge(boss, world, subtract(hero, scale(hero.velocity, tickSeconds)), time - tickSeconds);
}

/** A half circle that sets off the way the charge went, and ends heading back. */
function* swingAway(boss: Boss, world: PatternWorld, hero: Hero, heading: Vec): Moves {
  const across = heading.x < 0 ? -SWING_RADIUS : SWING_RADIUS;
  const down = boss.y - hero.y > LEVEL ? -SWING_RADIUS : SWING_RADIUS;
  const start = { x: boss.x, y: boss.y };
  const ticks = Math.round(boss.tuning.recoverSeconds * world.tickRate);
  for (let tick = 1; tick <= ticks; tick++) {
    const angle = Math.PI * runUp(tick / ticks);
    const next = add(start, { x: across * Math.sin(angle), y: down * (1 - Math.cos(angle)) });
    yield { phase: "recover", velocity: scale(subtract(next, boss), world.tickRate) };
  }
}

/** The share of a path covered by gathering speed from rest, then keeping it. */
function runUp(share: number): number {
  const covered = share < SWING_RUN_UP ? share ** 2 / (2 * SWING_RUN_UP) : share - SWING_RUN_UP / 2;
  return covered / (1 - SWING_RUN_UP / 2);
}
