import { COLOSSUS_HURL, COLOSSUS_TRIP, HURL } from "@nexusfall/shared/content/bosses/colossus";
import { NOBODY } from "@nexusfall/shared/content/events";
import { isSolid } from "@nexusfall/shared/content/heroes/deployables";
import { KEG_BLAST } from "@nexusfall/shared/content/props";
import { isOpenGround } from "@nexusfall/shared/content/terrain";
import { MISS, sweepCircle } from "@nexusfall/shared/math/sweep";
import { add, distance, dot, normalize, scale, subtract } from "@nexusfall/shared/math/vec";
import { endOfLine, endTimeOf, type Hazard } from "@nexusfall/shared/motion/hazards";
import type { Prop } from "../../props/physics.ts";
import { addProp } from "../../props/stock.ts";
import type { Boss } from "../entities.ts";
import { isNow } from "../havoc.ts";
import { canBeStunned, stunBoss } from "../openings.ts";
import type { PatternWorld } from "../pattern.ts";

/** The half width of its stride. It kicks aside a boulder that is further off its line. */
const FEET = 1.1;
/** A charge that ends on a boulder goes this far into it. */
const STUMBLE = 0.9;
/** A boulder that rolls into it this fast trips it, and crumbles after it has bounced. A few stray shots are not enough. */
const BOWLED = { speed: 8, crumblesAfter: 0.3 };
/** A boulder shatters unless it lands this far from anything solid. */
const ROOM = 0.6;

export function landBoulders(world: PatternWorld): void {
  for (const hazard of world.hazards) {
    if (hazard.kind !== COLOSSUS_HURL || !isNow(world, endTimeOf(hazard))) continue;
    const { x, y } = endOfLine(hazard);
    if (isOpenGround(world.terrain, world.time, { x, y }, ROOM))
      addProp(world, { kind: "boulder", x, y }, HURL.boulderSeconds);
  }
}

/** It breaks the pillars and boulders in its way. A keg that a hero sets off at its feet trips it. */
export function meetObstacles(boss: Boss, world: PatternWorld): void {
  for (const pillar of world.deployables.filter(isSolid)) {
    if (distance(boss, pillar) < FEET + pillar.radius) pillar.health = 0;
  }
  for (const prop of world.props.all) {
    if (prop.kind.name === "boulder") meetBoulder(boss, world, prop);
    else if (
      prop.mover !== NOBODY &&
      prop.until <= world.time &&
      distance(boss, prop) < KEG_BLAST.radius + FEET
    )
      stunBoss(world, boss);
  }
}

/** It trips on one that it charges into, that is rolled into it or that a hero drops on it. Walking, it only crushes one. */
function meetBoulder(boss: Boss, world: PatternWorld, boulder: Prop): void {
  const closing = dot(boulder.velocity, normalize(subtract(boss, boulder)));
  if (distance(boss, boulder) > boss.radius + boulder.radius + closing * world.tickSeconds) return;
  const ahead = add(boss, scale(normalize(boss.velocity), 2 * boss.radius));
  const isInTheWay = boss.phase !== "repelled" && sweepCircle(boss, ahead, FEET, boulder) !== MISS;
  const isBowled = closing >= BOWLED.speed;
  const isDropped = boulder.mover !== NOBODY && distance(boss, boulder) < FEET + boulder.radius;
  if (!isInTheWay && !isBowled && !isDropped) return;
  if (isBowled || isDropped || boss.phase === "charge") stunBoss(world, boss);
  boulder.until = Math.min(boulder.until, world.time + (isBowled ? BOWLED.crumblesAfter : 0));
}

/** The same charge, cut short if a boulder will trip it, so that its warning says so. */
export function endOnBoulder(boss: Boss, { props }: PatternWorld, charge: Hazard): Hazard {
  const end = endOfLine(charge);
  const shares = props.all
    .filter((prop) => prop.kind.name === "boulder" && sweepCircle(charge, end, FEET, prop) !== MISS)
    .map((boulder) => sweepCircle(charge, end, boss.radius, boulder));
  if (shares.length === 0 || !canBeStunned(boss)) return charge;
  return Object.assign(charge, {
    kind: COLOSSUS_TRIP,
    distance: Math.min(...shares) * charge.distance + STUMBLE,
  });
}
