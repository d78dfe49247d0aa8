import { COLOSSUS_HURL, COLOSSUS_TRIP, HURL } from "@nexusfall/shared/content/bosses/colossus";
import { isSolid } from "@nexusfall/shared/content/heroes/deployables";
import { KEG_BLAST } from "@nexusfall/shared/content/props";
import { barriersOf, type Terrain } from "@nexusfall/shared/content/terrain";
import type { Circle } from "@nexusfall/shared/math/shapes";
import { MISS, sweepCircle } from "@nexusfall/shared/math/sweep";
import { add, distance, dot, normalize, scale, subtract } from "@nexusfall/shared/math/vec";
import { overlaps, solidCircle, solidRect } from "@nexusfall/shared/math/walls";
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
/** A boulder that rolls into it this fast trips it too, and crumbles after it has bounced. */
const BOWLED = { speed: 5, crumblesAfter: 0.3 };
/** A boulder shatters unless it lands this far from anything solid. */
const ROOM = 0.6;

export function landBoulders(world: PatternWorld): void {
  for (const hazard of world.hazards) {
    if (hazard.kind !== COLOSSUS_HURL || !isNow(world, endTimeOf(hazard))) continue;
    const { x, y } = endOfLine(hazard);
    if (hasRoom(world.terrain, { x, y, radius: ROOM }))
      addProp(world, { kind: "boulder", x, y }, HURL.boulderSeconds);
  }
}

/** It breaks the pillars and boulders in its way. Such a boulder trips it, and so does a keg that explodes at its feet. */
export function meetObstacles(boss: Boss, world: PatternWorld): void {
  for (const pillar of world.deployables.filter(isSolid)) {
    if (distance(boss, pillar) < FEET + pillar.radius) pillar.health = 0;
  }
  for (const prop of world.props.all) {
    if (prop.kind.name === "boulder") meetBoulder(boss, world, prop);
    else if (prop.until <= world.time && distance(boss, prop) < KEG_BLAST.radius + FEET)
      stunBoss(world, boss);
  }
}

function meetBoulder(boss: Boss, world: PatternWorld, boulder: Prop): void {
  const closing = dot(boulder.velocity, normalize(subtract(boss, boulder)));
  if (distance(boss, boulder) > boss.radius + boulder.radius + closing * world.tickSeconds) return;
  const ahead = add(boss, scale(normalize(boss.velocity), 2 * boss.radius));
  const isInTheWay = boss.phase !== "repelled" && sweepCircle(boss, ahead, FEET, boulder) !== MISS;
  if (!isInTheWay && closing < BOWLED.speed) return;
  stunBoss(world, boss);
  boulder.until = Math.min(boulder.until, world.time + (closing < BOWLED.speed ? 0 : BOWLED.crumblesAfter));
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

function hasRoom(terrain: Terrain, place: Circle): boolean {
  const { x, y, radius } = place;
  const solids = [...barriersOf(terrain).map(solidRect), ...terrain.nexuses.map(solidCircle)];
  const isInside = Math.min(x, y, terrain.width - x, terrain.height - y) > radius;
  return isInside && !solids.some((solid) => overlaps(solid, place));
}
