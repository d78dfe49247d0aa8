import type { BossPhase } from "@nexusfall/shared/content/boss";
import { CRAWL } from "@nexusfall/shared/content/bosses/wyrm";
import { turnBetween } from "@nexusfall/shared/math/angle";
import { clamp } from "@nexusfall/shared/math/scalar";
import { add, angleOf, distance, fromAngle, length, subtract, type Vec } from "@nexusfall/shared/math/vec";
import type { Clock } from "../../state.ts";
import type { Boss } from "../entities.ts";
import type { Move, Moves } from "../mover.ts";
import { flightTimeOut } from "../pursuit.ts";

/** Radians that it turns in each unit of distance, for each radian that it is off its heading. */
const STEERING = 1.2;
const WEAVE = { radians: 0.5, wavelength: 15 };
/** It goes under the ground to reach anything further off than this. */
const FAR = 20;
/** It is lined up once it points this nearly at its mark. */
const ON_LINE = 0.08;
const TURNING_SECONDS = 3;

/** The nearest that it can do to a wished velocity: it goes only forwards, and bends no tighter than its body can. */
export function crawl(boss: Boss, wish: Vec, seconds: number): Vec {
  const gain = CRAWL.acceleration * seconds;
  const before = length(boss.velocity);
  const speed = before + clamp(length(wish) - before, -gain, gain);
  const off = length(wish) > 0 ? turnBetween(headingOf(boss), angleOf(wish)) : 0;
  const bend = clamp(off * STEERING, -1 / CRAWL.turnRadius, 1 / CRAWL.turnRadius);
  return fromAngle(headingOf(boss) + bend * Math.min(before, speed) * seconds, speed);
}

export function headingOf({ path }: Boss): number {
  return path?.heading ?? 0;
}

/** `pace` is a share of its speed. */
export function onward(boss: Boss, pace: number, heading = headingOf(boss)): Vec {
  return fromAngle(heading, pace * boss.tuning.speed);
}

/** What to add to a heading, to wind like a snake. */
export function weave({ path }: Boss): number {
  return WEAVE.radians * Math.sin((2 * Math.PI * (path?.travelled ?? 0)) / WEAVE.wavelength);
}

/** 1 if it is already going clockwise about a point, or else -1. */
export function wayRound(boss: Boss, centre: Vec): number {
  return turnBetween(headingOf(boss), angleOf(subtract(centre, boss))) < 0 ? -1 : 1;
}

/** The heading that joins a circle and keeps to it. */
export function roundAbout(boss: Boss, centre: Vec, radius: number, way: number): number {
  const inwards = Math.atan((distance(boss, centre) - radius) / 2) + 1 / (radius * STEERING);
  return angleOf(subtract(centre, boss)) - way * Math.max(Math.PI / 2 - inwards, 0);
}

export function* approach(boss: Boss, clock: Clock, goal: Vec, range: number): Moves {
  const deadline = clock.time + flightTimeOut(boss, goal) + TURNING_SECONDS;
  while (distance(boss, goal) > range && clock.time < deadline) {
    const velocity = onward(boss, CRAWL.sprint, angleOf(subtract(goal, boss)) + weave(boss));
    yield distance(boss, goal) > FAR ? under(velocity) : { phase: "slither", velocity };
  }
}

export function under(velocity: Vec): Move {
  return { phase: "burrow", velocity, depth: 1 };
}

/** Comes round until it points at a goal from about `range` off. Returns the place ahead of it to strike. */
export function* lineUp(boss: Boss, clock: Clock, goal: Vec, range: number, phase: BossPhase): Moves<Vec> {
  const deadline = clock.time + flightTimeOut(boss, goal) + TURNING_SECONDS;
  let hasRoom = true;
  while (clock.time < deadline) {
    const [gap, bearing] = [distance(boss, goal), angleOf(subtract(goal, boss))];
    const off = Math.abs(turnBetween(headingOf(boss), bearing));
    // From any nearer it would only circle the goal, so it first goes on to make room.
    hasRoom = gap > range * (hasRoom ? 0.55 : 0.8);
    if (hasRoom && off < ON_LINE && gap <= range) return { x: goal.x, y: goal.y };
    const velocity = onward(boss, CRAWL.sprint, hasRoom ? bearing : headingOf(boss));
    yield phase === "burrow" || gap > FAR ? under(velocity) : { phase, velocity };
  }
  return add(boss, fromAngle(headingOf(boss), range));
}
