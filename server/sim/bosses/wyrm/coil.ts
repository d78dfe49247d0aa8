import { COIL, CRAWL, NOOSE, WYRM_COIL } from "@nexusfall/shared/content/bosses/wyrm";
import { distance, ZERO } from "@nexusfall/shared/math/vec";
import { ringRadius } from "@nexusfall/shared/motion/hazards";
import type { Boss } from "../entities.ts";
import type { Moves } from "../mover.ts";
import { interruptedBy } from "../openings.ts";
import { chooseTarget, keepUp, launchAt, type PatternWorld } from "../pattern.ts";
import { approach, onward, roundAbout, wayRound } from "./crawl.ts";

const SQUEEZE_PACE = 0.9;
const SLACK_SECONDS = 0.6;

/** Winds round a hero and tightens. A dash gets out, and enough damage from outside breaks the coil. */
export function* coil(boss: Boss, world: PatternWorld): Moves {
  const hero = chooseTarget(boss, world, "coil");
  if (!hero) return;
  yield* approach(boss, world, hero, NOOSE.from + 2);
  const way = wayRound(boss, hero);
  yield* keepUp(world, COIL.windSeconds, () => ({
    phase: "coil",
    velocity: onward(boss, CRAWL.sprint, roundAbout(boss, hero, NOOSE.from, way)),
  }));
  if (hero.health <= 0 || distance(boss, hero) > 2 * NOOSE.from) return;

  const noose = launchAt(boss, world, WYRM_COIL, hero, COIL.squeezeSeconds);
  const radius = (): number => ringRadius(noose, NOOSE, world.time);
  const hunted = world.heroes.filter(({ team }) => team !== boss.team).length;
  const checkStrain = interruptedBy(
    COIL.damageToBreak * hunted,
    boss,
    world,
    (attacker) => distance(attacker, noose) > radius(),
  );
  yield* keepUp(world, COIL.squeezeSeconds, () => ({
    phase: "squeeze",
    velocity: onward(boss, SQUEEZE_PACE, roundAbout(boss, noose, radius(), way)),
    strain: checkStrain(),
  }));
  yield* keepUp(world, SLACK_SECONDS, () => ({ phase: "bask", velocity: ZERO }));
}
