import { BARRAGES } from "@nexusfall/shared/content/barrages";
import { orbitPoint } from "@nexusfall/shared/math/orbit";
import { add, angleOf, distance, normalize, scale, subtract } from "@nexusfall/shared/math/vec";
import type { Hero } from "../../entities.ts";
import type { World } from "../../world.ts";
import type { Boss } from "../boss.ts";
import type { Move, Moves } from "../mover.ts";
import { flightTimeOut, paceOf } from "../pursuit.ts";

const BURSTS_BY_STAGE = [2, 3, 3];
const BREATH_SECONDS = 0.6;
/** It holds its fire until it is this near its circle: on screen, and not point-blank. */
const FIRING_BAND = 1.5;

/** Circles one hero, firing bursts of the barrages that its stage allows. */
export function* orbitBarrage(boss: Boss, world: World): Moves {
  const hero = boss.chooseTarget(world, "orbit");
  if (!hero) return;
  yield* joinCircle(boss, world, hero);
  for (const barrage of chooseBarrages(boss, world)) {
    yield* circleFor(boss, world, hero, BREATH_SECONDS);
    yield* fireBurst(boss, world, hero, barrage);
  }
  yield* circleFor(boss, world, hero, BREATH_SECONDS);
}

/** Opens with one of the stage's own shapes, and repeats none. */
function chooseBarrages(boss: Boss, world: World): number[] {
  const allowed = [...BARRAGES.keys()].filter((id) => BARRAGES[id].stage <= boss.stage);
  const chosen = [world.random.pick(allowed.filter((id) => BARRAGES[id].stage === boss.stage))];
  while (chosen.length < Math.min(BURSTS_BY_STAGE[boss.stage], allowed.length)) {
    chosen.push(world.random.pick(allowed.filter((id) => !chosen.includes(id))));
  }
  return chosen;
}

function* joinCircle(boss: Boss, world: World, hero: Hero): Moves {
  const deadline = world.time + flightTimeOut(boss, hero);
  while (hero.health > 0 && world.time < deadline) {
    if (Math.abs(distance(boss, hero) - boss.tuning.orbitRadius) < FIRING_BAND) return;
    yield circle(boss, world, hero);
  }
}

function* fireBurst(boss: Boss, world: World, hero: Hero, barrage: number): Moves {
  const { volleys, interval, turn } = BARRAGES[barrage];
  const began = world.time;
  let angle = 0;
  for (let fired = 0; fired < volleys && hero.health > 0; fired++) {
    angle = fired === 0 || turn === 0 ? angleOf(subtract(hero, boss)) : angle + turn;
    world.volleys.push({ id: world.nextId(), barrage, x: boss.x, y: boss.y, angle, time: world.time });
    // Counted from the burst's start, so that rounding to ticks does not add up.
    yield* circleFor(boss, world, hero, began + ((fired + 1) * interval) / boss.ferocity - world.time);
  }
}

function* circleFor(boss: Boss, world: World, hero: Hero, seconds: number): Moves {
  for (let ticks = Math.round(seconds * world.tickRate); ticks > 0 && hero.health > 0; ticks--) {
    yield circle(boss, world, hero);
  }
}

/** Both are taken at the middle of the tick, which gives the same circle at every tick rate. */
function circle(boss: Boss, world: World, hero: Hero): Move {
  const { orbitRadius, orbitLead, speed } = boss.tuning;
  const pace = paceOf(hero);
  const flyer = add(boss, scale(boss.velocity, world.tickSeconds / 2));
  const centre = subtract(hero, scale(pace, world.tickSeconds / 2));
  const heading = normalize(subtract(orbitPoint(centre, flyer, orbitRadius, orbitLead), flyer));
  return { phase: "orbit", velocity: add(scale(heading, speed), pace) };
}
