import type { Barrage } from "@nexusfall/shared/content/bosses/barrage";
import { add, angleOf, distance, fromAngle, subtract } from "@nexusfall/shared/math/vec";
import type { Hero } from "../entities.ts";
import type { Boss } from "./entities.ts";
import type { Move, Moves } from "./mover.ts";
import { keepUp, launchAt, type PatternWorld } from "./pattern.ts";

const BARRAGES_BY_STAGE = [2, 3, 3];
const PAUSE_SECONDS = 0.6;
/** It holds back a volley that its target would have no time to see. */
const POINT_BLANK = 5;

/** Fires at a hero the barrages that its stage allows, making `move` all the while. */
export function* fireBarrages(
  boss: Boss,
  world: PatternWorld,
  hero: Hero,
  barrages: readonly Barrage[],
  move: () => Move,
): Moves {
  for (const barrage of chooseBarrages(boss, world, barrages)) {
    yield* keepUp(world, PAUSE_SECONDS, move, hero);
    yield* fire(boss, world, hero, barrage, move);
  }
  yield* keepUp(world, PAUSE_SECONDS, move, hero);
}

/** Opens with one of the stage's own shapes, and repeats none. */
function chooseBarrages(boss: Boss, { random }: PatternWorld, barrages: readonly Barrage[]): Barrage[] {
  const allowed = barrages.filter(({ stage }) => stage <= boss.stage);
  const chosen = [random.pick(allowed.filter(({ stage }) => stage === boss.stage))];
  while (chosen.length < Math.min(BARRAGES_BY_STAGE[boss.stage], allowed.length)) {
    chosen.push(random.pick(allowed.filter((barrage) => !chosen.includes(barrage))));
  }
  return chosen;
}

function* fire(boss: Boss, world: PatternWorld, hero: Hero, barrage: Barrage, move: () => Move): Moves {
  const { volleys, interval, turn, life } = barrage;
  const began = world.time;
  let angle = 0;
  for (let fired = 0; fired < volleys && hero.health > 0; fired++) {
    angle = fired === 0 || turn === 0 ? angleOf(subtract(hero, boss)) : angle + turn;
    if (!isPointBlank(boss, hero)) launchAt(boss, world, barrage, boss, life, fromAngle(angle));
    // Counted from the barrage's start, so that rounding to ticks does not add up.
    yield* keepUp(world, began + ((fired + 1) * interval) / boss.ferocity - world.time, move, hero);
  }
}

/** A hero in a dash cannot turn back, and so counts as being where that ends too. */
function isPointBlank(boss: Boss, hero: Hero): boolean {
  const landing = add(hero, fromAngle(hero.dashAngle, hero.abilities.dash.speed * hero.dashLeft));
  return Math.min(distance(boss, hero), distance(boss, landing)) <= POINT_BLANK;
}
