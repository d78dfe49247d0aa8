import {
  BARGE,
  COLOSSUS_BEAMS,
  COLOSSUS_CHARGE,
  COLOSSUS_HURL,
  COLOSSUS_STAMP,
  GAZE,
  GAZE_SECONDS,
  HURL,
  MARCH,
  STAMP,
  TREMOR,
} from "@nexusfall/shared/content/bosses/colossus";
import { NOBODY } from "@nexusfall/shared/content/events";
import { TEAMS } from "@nexusfall/shared/content/teams";
import { circleAt } from "@nexusfall/shared/math/shapes";
import { distance, normalize, RIGHT, rotate, subtract, type Vec, ZERO } from "@nexusfall/shared/math/vec";
import { endOfLine, type Hazard, NO_TRAVEL, ringRadius } from "@nexusfall/shared/motion/hazards";
import { thickestCrowd } from "../census.ts";
import type { Boss } from "../entities.ts";
import { plough } from "../havoc.ts";
import { lunge } from "../lunge.ts";
import type { Moves } from "../mover.ts";
import { chooseTarget, keepUp, launchAt, type PatternWorld } from "../pattern.ts";
import { endOnBoulder } from "./boulders.ts";
import { stand } from "./march.ts";

/** The gap in a tremor is this many radians to one side of its target: a short run away. */
const GAP_ASIDE = 0.8;
/** With no hero near, it stamps on this many enemies. */
const WORTH_A_STAMP = 10;
const CROWD_SIDE = 6;
const UNITS_A_THROW = 1000;
const MAX_CROWD_THROWS = 5;

/** Stamps, and a tremor spreads with one gap in it. */
export function* stamp(boss: Boss, world: PatternWorld): Moves {
  for (let time = 0; time < STAMP.times[boss.stage]; time++) {
    const hero = chooseTarget(boss, world, "stamp", TREMOR.to);
    if (!hero && (time > 0 || unitsUnderfoot(boss, world) < WORTH_A_STAMP)) return;
    yield* stand(boss, world, "stamp");
    const gap = rotate(towards(boss, hero), world.random.pick([-GAP_ASIDE, GAP_ASIDE]));
    const tremor = launchAt(boss, world, COLOSSUS_STAMP, boss, STAMP.seconds, gap);
    yield* stand(boss, world, "stamp", STAMP.liftSeconds + world.tickSeconds);
    yield* keepUp(world, STAMP.seconds - STAMP.liftSeconds - 0.2, () => {
      const shaken = circleAt(tremor, ringRadius(tremor, TREMOR, world.time));
      plough(boss, world, shaken, tremor, STAMP.tremorUnitDamage);
      return { phase: "stamp", velocity: ZERO };
    });
  }
}

/** Sweeps its gaze across a hero. Each stage adds a beam. */
export function* beam(boss: Boss, world: PatternWorld): Moves {
  const hero = chooseTarget(boss, world, "beam", MARCH.sight);
  if (!hero) return;
  yield* stand(boss, world, "beam");
  const way = world.random.below(2);
  const start = rotate(towards(boss, hero), (way - 0.5) * GAZE.turn);
  launchAt(boss, world, COLOSSUS_BEAMS[boss.stage][way], boss, GAZE_SECONDS, start);
  yield* stand(boss, world, "beam", GAZE_SECONDS + 0.3);
}

/** Throws boulders: into the thickest crowd, more of them in a larger war, and then at heroes. */
export function* hurl(boss: Boss, world: PatternWorld): Moves {
  const [blue, red] = world.crowd.alive;
  const atCrowds = Math.min(1 + Math.floor((blue + red) / UNITS_A_THROW), MAX_CROWD_THROWS);
  for (let time = 0; time < atCrowds + HURL.atHeroes[boss.stage]; time++) {
    const crowd =
      time < atCrowds ? thickestCrowd(boss, world, CROWD_SIDE, CROWD_SIDE, HURL.range, marked(world)) : null;
    const prey = crowd ?? chooseTarget(boss, world, "hurl", HURL.range);
    if (!prey) return;
    if (crowd) boss.targetId = NOBODY;
    yield* stand(boss, world, "hurl");
    // Never at its own feet, where it would crush the boulder at once.
    const range = Math.max(distance(boss, prey), 2 * boss.radius);
    launchAt(boss, world, COLOSSUS_HURL, boss, HURL.seconds, towards(boss, prey), range);
    yield* stand(boss, world, "hurl", HURL.interval);
  }
}

/** Drops its shoulder and charges a hero, by the dragon's curve at about half the pace. */
export function* barge(boss: Boss, world: PatternWorld): Moves {
  const hero = chooseTarget(boss, world, "charge", MARCH.sight);
  if (!hero) return;
  yield* stand(boss, world, "hold");
  const chargeAt = (time: number): Hazard =>
    endOnBoulder(boss, world, {
      kind: COLOSSUS_CHARGE,
      x: boss.x,
      y: boss.y,
      time,
      seconds: BARGE.seconds,
      direction: towards(boss, hero),
      ...NO_TRAVEL,
      distance: BARGE.distance,
    });
  const aim = (): Hazard => chargeAt(world.time);
  yield* keepUp(world, BARGE.holdSeconds, () => ({ phase: "hold", velocity: ZERO, aim }), hero);
  if (hero.health <= 0) return;
  yield* lunge(boss, world, chargeAt(world.time - world.tickSeconds));
  yield* stand(boss, world, "recover", BARGE.recoverSeconds);
}

/** Where its boulders are about to land. */
function marked({ hazards }: PatternWorld): Vec[] {
  return hazards.filter(({ kind }) => kind === COLOSSUS_HURL).map(endOfLine);
}

function towards(boss: Boss, place: Vec = boss): Vec {
  return normalize(subtract(place, boss), RIGHT);
}

function unitsUnderfoot(boss: Boss, { crowd }: PatternWorld): number {
  const enemies = TEAMS.filter((team) => team !== boss.team);
  return enemies.flatMap((team) => crowd.agentsIn(circleAt(boss, TREMOR.to), team)).length;
}
