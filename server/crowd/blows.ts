import { IDLE } from "@nexusfall/shared/content/units";
import { type Circle, distanceToSegment } from "@nexusfall/shared/math/shapes";
import {
  distance,
  dot,
  lerpVec,
  normalize,
  RIGHT,
  scale,
  subtract,
  type Vec,
} from "@nexusfall/shared/math/vec";
import { MISS, sweepCircle } from "../sim/combat/sweep.ts";
import type { Battlefield } from "./battlefield.ts";
import { MAX_RADIUS } from "./units.ts";

const THROW_SPEED = 13;
/** A thrown unit cannot be hit again for as long as a charge lasts, and is off its feet for the first part. */
const THROWN_SECONDS = 1.1;
const AIRBORNE_SECONDS = 0.4;

/** A unit whose `thrownUntil` is later than this is still in the air. */
export function latestLandedThrow(field: Battlefield): number {
  return field.time + THROWN_SECONDS - AIRBORNE_SECONDS;
}

/** A team's living units whose centres are in an area. */
export function unitsIn({ units, grids }: Battlefield, area: Circle, team: number): number[] {
  const grid = grids[team];
  const count = grid.gather({ x: area.x, y: area.y, radius: area.radius }, grid.count);
  const ids: number[] = [];
  for (let index = 0; index < count; index++) if (units.alive[grid.found[index]]) ids.push(grid.found[index]);
  return ids;
}

/** Wounds every unit of a team whose centre is in an area, and counts the dead. */
export function woundArea(field: Battlefield, area: Circle, victims: number, damage: number): number {
  let kills = 0;
  for (const id of unitsIn(field, area, victims)) if (field.units.wound(id, damage)) kills++;
  return kills;
}

/** The share of a segment at which a swept circle first touches one of a team's units, or -1. */
export function firstTouch(field: Battlefield, from: Vec, to: Vec, radius: number, victims: number): number {
  const { x, y, radius: radii } = field.units;
  let first = MISS;
  for (const id of unitsNearSweep(field, from, to, radius, victims)) {
    first = Math.min(first, sweepCircle(from, to, radius, { x: x[id], y: y[id], radius: radii[id] }));
  }
  return first === MISS ? -1 : first;
}

/** Wounds the units that a swept circle touches, and sends them flying away from its line. */
export function throwFromSweep(
  field: Battlefield,
  from: Vec,
  to: Vec,
  radius: number,
  damage: number,
  victims: number,
): void {
  const { units } = field;
  const heading = normalize(subtract(to, from));
  const sideways = normalize({ x: -heading.y, y: heading.x }, RIGHT);
  for (const id of unitsNearSweep(field, from, to, radius, victims)) {
    const position = units.positionOf(id);
    if (units.invulnerable[id] || units.thrownUntil[id] > field.time) continue;
    if (distanceToSegment(position, from, to) > radius + units.radius[id]) continue;
    units.thrownUntil[id] = field.time + THROWN_SECONDS;
    if (units.wound(id, damage) || units.hold[id]) continue;
    const offset = subtract(position, from);
    const away = normalize(subtract(offset, scale(heading, dot(offset, heading))), sideways);
    units.state[id] = IDLE;
    units.velocityX[id] = away.x * THROW_SPEED;
    units.velocityY[id] = away.y * THROW_SPEED;
  }
}

function unitsNearSweep(field: Battlefield, from: Vec, to: Vec, radius: number, team: number): number[] {
  const { x, y } = lerpVec(from, to, 0.5);
  return unitsIn(field, { x, y, radius: distance(from, to) / 2 + radius + MAX_RADIUS }, team);
}
