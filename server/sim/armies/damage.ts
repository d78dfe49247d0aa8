import type { Blast } from "@nexusfall/shared/content/heroes/missiles";
import { TEAMS, type Team } from "@nexusfall/shared/content/teams";
import { type Circle, distanceToSegment } from "@nexusfall/shared/math/shapes";
import { dot, normalize, RIGHT, scale, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { type Armies, unitsNearSweep } from "./queries.ts";

/** Hurts every unit of a team whose centre is in an area, and counts the dead. */
export function hurtUnitsIn({ crowd, units }: Armies, area: Circle, victims: Team, damage: number): number {
  let kills = 0;
  for (const id of crowd.agentsIn(area, victims)) if (units.hurt(id, damage)) kills++;
  return kills;
}

/**
 * Hurts the units that a circle touches on its way to `to`, and throws them off its line. A unit is hit once,
 * however many ticks of a sweep touch it.
 */
export function throwUnitsAside(armies: Armies, from: Circle, to: Vec, damage: number, spared: number): void {
  const { crowd, units } = armies;
  const heading = normalize(subtract(to, from));
  const sideways = normalize({ x: -heading.y, y: heading.x }, RIGHT);
  for (const team of TEAMS.filter((team) => team !== spared)) {
    for (const id of unitsNearSweep(armies, from, to, from.radius, team)) {
      const position = units.positionOf(id);
      if (units.invulnerable[id]) continue;
      if (distanceToSegment(position, from, to) > from.radius + units.radius[id]) continue;
      const offset = subtract(position, from);
      const away = normalize(subtract(offset, scale(heading, dot(offset, heading))), sideways);
      if (crowd.throw(id, away)) units.hurt(id, damage);
    }
  }
}

/** Hurts the units of both armies whose centres are in an area, and throws those who live away from its middle. */
export function blastUnits({ crowd, units }: Armies, area: Circle, { damage, throwSpeed }: Blast): void {
  for (const id of TEAMS.flatMap((team) => crowd.agentsIn(area, team))) {
    if (!units.hurt(id, damage.units))
      crowd.throw(id, normalize(subtract(units.positionOf(id), area), RIGHT), throwSpeed);
  }
}
