import { CRAWL, QUILLS, WYRM_BARRAGES } from "@nexusfall/shared/content/bosses/wyrm";
import { angleOf, distance, fromAngle, subtract } from "@nexusfall/shared/math/vec";
import { isBuried } from "@nexusfall/shared/motion/boss-body";
import type { Boss } from "../entities.ts";
import type { Move, Moves } from "../mover.ts";
import { chooseTarget, keepUp, launchAt, type PatternWorld } from "../pattern.ts";
import { fireBarrages } from "../volleys.ts";
import { approach, headingOf, onward, roundAbout, wayRound, weave } from "./crawl.ts";

const PROWL_RADIUS = 9;
/** A segment holds back quills that a hero beside it would have no time to see. */
const BRISTLE = { pace: 0.22, warningSeconds: 0.8, safeWithin: 4.5 };

/** Winds round a hero, spitting. Its tail trails within reach. */
export function* spit(boss: Boss, world: PatternWorld): Moves {
  const hero = chooseTarget(boss, world, "spit");
  if (!hero) return;
  yield* approach(boss, world, hero, PROWL_RADIUS + 3);
  const way = wayRound(boss, hero);
  yield* fireBarrages(boss, world, hero, WYRM_BARRAGES, () => ({
    phase: "slither",
    velocity: onward(boss, CRAWL.cruise, roundAbout(boss, hero, PROWL_RADIUS, way) + weave(boss)),
  }));
}

/** Raises its quills, and looses them to both sides in a ripple from neck to tail: once for each stage. */
export function* bristle(boss: Boss, world: PatternWorld): Moves {
  const hero = chooseTarget(boss, world, "bristle");
  if (!hero) return;
  yield* approach(boss, world, hero, PROWL_RADIUS + 3);
  const creep = (): Move => ({
    phase: "bristle",
    velocity: onward(boss, BRISTLE.pace, headingOf(boss) + weave(boss) / 4),
  });
  for (let ripple = 0; ripple <= boss.stage; ripple++) {
    yield* keepUp(world, BRISTLE.warningSeconds, creep);
    for (let index = 0; index < 2 * QUILLS.volleys; index += 2) {
      const [part, next] = boss.parts.slice(index);
      const along = fromAngle(angleOf(subtract(part, next)));
      const isHugged = world.heroes.some(
        (other) => other.health > 0 && distance(other, part) < BRISTLE.safeWithin,
      );
      if (!isBuried(part) && !isHugged) launchAt(boss, world, QUILLS, part, QUILLS.life, along);
      yield* keepUp(world, QUILLS.interval, creep);
    }
  }
}
