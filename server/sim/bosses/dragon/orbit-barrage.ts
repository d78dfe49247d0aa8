import type { Barrage } from "@nexusfall/shared/content/bosses/barrage";
import { DRAGON_BARRAGES } from "@nexusfall/shared/content/bosses/dragon";
import { orbitPoint } from "@nexusfall/shared/math/orbit";
import { add, angleOf, distance, fromAngle, normalize, scale, subtract } from "@nexusfall/shared/math/vec";
import { NO_TRAVEL } from "@nexusfall/shared/motion/hazards";
import type { Hero } from "../../entities.ts";
import type { Boss } from "../entities.ts";
import type { Move, Moves } from "../mover.ts";
import type { PatternWorld } from "../pattern.ts";
import { chooseTarget, launchHazard } from "../pattern.ts";
import { flightTimeOut, paceOf } from "../pursuit.ts";

const BARRAGES_BY_STAGE = [2, 3, 3];
const PAUSE_SECONDS = 0.6;
/** It holds its fire until it is this near its circle: on screen, and not point-blank. */
const FIRING_BAND = 1.5;

/** Circles one hero, firing the barrages that its stage allows. */
export function* orbitBarrage(boss: Boss, world: PatternWorld): Moves {
  const hero = chooseTarget(boss, world, "orbit");
  if (!hero) return;
  yield* joinCircle(boss, world, hero);
  for (const barrage of chooseBarrages(boss, world)) {
    yield* circleFor(boss, world, hero, PAUSE_SECONDS);
    yield* fire(boss, world, hero, barrage);
  }
  yield* circleFor(boss, world, hero, PAUSE_SECONDS);
}

/** Opens with one of the stage's own shapes, and repeats none. */
function chooseBarrages(boss: Boss, { random }: PatternWorld): Barrage[] {
  const allowed = DRAGON_BARRAGES.filter(({ stage }) => stage <= boss.stage);
  const chosen = [random.pick(allowed.filter(({ stage }) => stage === boss.stage))];
  while (chosen.length < Math.min(BARRAGES_BY_STAGE[boss.stage], allowed.length)) {
    chosen.push(random.pick(allowed.filter((barrage) => !chosen.includes(barrage))));
  }
  return chosen;
}

function* joinCircle(boss: Boss, world: PatternWorld, hero: Hero): Moves {
  const deadline = world.time + flightTimeOut(boss, hero);
  while (hero.health > 0 && world.time < deadline) {
    if (Math.abs(distance(boss, hero) - boss.tuning.orbitRadius) < FIRING_BAND) return;
    yield circle(boss, world, hero);
  }
}

function* fire(boss: Boss, world: PatternWorld, hero: Hero, barrage: Barrage): Moves {
  const { volleys, interval, turn, life } = barrage;
  const began = world.time;
  let angle = 0;
  for (let fired = 0; fired < volleys && hero.health > 0; fired++) {
    angle = fired === 0 || turn === 0 ? angleOf(subtract(hero, boss)) : angle + turn;
    const { x, y } = boss;
    launchHazard(boss, world, {
      kind: barrage,
      x,
      y,
      time: world.time,
      seconds: life,
      direction: fromAngle(angle),
      ...NO_TRAVEL,
    });
    // Counted from the barrage's start, so that rounding to ticks does not add up.
    yield* circleFor(boss, world, hero, began + ((fired + 1) * interval) / boss.ferocity - world.time);
  }
}

function* circleFor(boss: Boss, world: PatternWorld, hero: Hero, seconds: number): Moves {
  for (let ticks = Math.round(seconds * world.tickRate); ticks > 0 && hero.health > 0; ticks--) {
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
