import { BOULDER, COLOSSUS_HURL, COLOSSUS_TRIP } from "@nexusfall/shared/content/bosses/colossus";
import { NOBODY } from "@nexusfall/shared/content/events";
import { isSolid } from "@nexusfall/shared/content/heroes/deployables";
import { RED } from "@nexusfall/shared/content/teams";
import { MISS, sweepCircle } from "@nexusfall/shared/math/sweep";
import { distance, dot, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { overlaps, solidCircle, solidRect } from "@nexusfall/shared/math/walls";
import { endOfLine, endTimeOf, type Hazard } from "@nexusfall/shared/motion/hazards";
import type { Deployable } from "../../entities.ts";
import { deploy } from "../../heroes/deploy.ts";
import type { Boss } from "../entities.ts";
import { isNow } from "../havoc.ts";
import { canBeStunned, stunBoss } from "../openings.ts";
import type { PatternWorld } from "../pattern.ts";

/** The half width of its stride. */
const FEET = 1.1;
/** A charge that ends on a boulder goes this far into it. */
const STUMBLE = 0.9;

/** A boulder stays where it lands, if there is room for it. */
export function landBoulders(world: PatternWorld): void {
  for (const hazard of world.hazards) {
    if (hazard.kind !== COLOSSUS_HURL || !isNow(world, endTimeOf(hazard))) continue;
    const { x, y } = endOfLine(hazard);
    if (!hasRoom(world, { x, y })) continue;
    const own = bouldersOf(world).filter(({ hero }) => hero === NOBODY);
    if (own.length >= BOULDER.most) own[0].health = 0;
    deploy(world, { id: NOBODY, team: RED }, { kind: "boulder", x, y, ...BOULDER });
  }
}

/** It breaks whatever it walks into, and a boulder ahead of it trips it. */
export function walkIntoSolids(boss: Boss, world: PatternWorld): void {
  for (const solid of world.deployables.filter(isSolid)) {
    if (solid.health <= 0 || distance(boss, solid) > FEET + solid.radius) continue;
    solid.health = 0;
    const isAhead = dot(subtract(solid, boss), boss.velocity) > 0;
    if (solid.kind === "boulder" && isAhead && boss.phase !== "repelled") stunBoss(world, boss);
  }
}

/** The same charge, cut short if a boulder will trip it, so that its warning says so. */
export function endOnBoulder(boss: Boss, world: PatternWorld, charge: Hazard): Hazard {
  const end = endOfLine(charge);
  const share = Math.min(...bouldersOf(world).map((boulder) => sweepCircle(charge, end, FEET, boulder)));
  if (share === MISS || !canBeStunned(boss)) return charge;
  return Object.assign(charge, { kind: COLOSSUS_TRIP, distance: share * charge.distance + STUMBLE });
}

function bouldersOf({ deployables }: PatternWorld): Deployable[] {
  return deployables.filter(({ kind, health }) => kind === "boulder" && health > 0);
}

function hasRoom({ terrain, deployables }: PatternWorld, { x, y }: Vec): boolean {
  const { radius } = BOULDER;
  const discs = [...terrain.nexuses, ...deployables.filter(isSolid)];
  const solids = [...terrain.walls.map(solidRect), ...discs.map(solidCircle)];
  const isInside = Math.min(x, y, terrain.width - x, terrain.height - y) > radius;
  return isInside && !solids.some((solid) => overlaps(solid, { x, y, radius }));
}
