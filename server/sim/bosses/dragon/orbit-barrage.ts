import { DRAGON_BARRAGES } from "@nexusfall/shared/content/bosses/dragon";
import { orbitPoint } from "@nexusfall/shared/math/orbit";
import { add, distance, normalize, scale, subtract } from "@nexusfall/shared/math/vec";
import type { Hero } from "../../entities.ts";
import type { Boss } from "../entities.ts";
import type { Move, Moves } from "../mover.ts";
import type { PatternWorld } from "../pattern.ts";
import { chooseTarget } from "../pattern.ts";
import { flightTimeOut, paceOf } from "../pursuit.ts";
import { fireBarrages } from "../volleys.ts";

/** It holds its fire until it is this near its circle: on screen, and not point-blank. */
const FIRING_BAND = 1.5;

/** Circles one hero, firing the barrages that its stage allows. */
export function* orbitBarrage(boss: Boss, world: PatternWorld): Moves {
  const hero = chooseTarget(boss, world, "orbit");
  if (!hero) return;
  yield* joinCircle(boss, world, hero);
  yield* fireBarrages(boss, world, hero, DRAGON_BARRAGES, () => circle(boss, world, hero));
}

function* joinCircle(boss: Boss, world: PatternWorld, hero: Hero): Moves {
  const deadline = world.time + flightTimeOut(boss, hero);
  while (hero.health > 0 && world.time < deadline) {
    if (Math.abs(distance(boss, hero) - boss.tuning.orbitRadius) < FIRING_BAND) return;
    yield circle(boss, world, hero);
  }
}

/** Both are taken at the middle of the tick, which gives the same circle at every tick rate. */
function circle(boss: Boss, world: PatternWorld, hero: Hero): Move {
  const { orbitRadius, orbitLead, speed } = boss.tuning;
  const pace = paceOf(hero);
  const flyer = add(boss, scale(boss.velocity, world.tickSeconds / 2));
  const centre = subtract(hero, scale(pace, world.tickSeconds / 2));
  const heading = normalize(subtract(orbitPoint(centre, flyer, orbitRadius, orbitLead), flyer));
  return { phase: "orbit", velocity: add(scale(heading, speed), pace) };
}
