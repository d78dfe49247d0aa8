import type { Team } from "@nexusfall/shared/content/teams";
import { MISS, sweepCircle } from "@nexusfall/shared/math/sweep";
import { distance, lerpVec, type Vec } from "@nexusfall/shared/math/vec";
import type { WorldParts } from "../state.ts";

export type Armies = WorldParts<"crowd" | "units">;

export function nearestUnit({ crowd, units }: Armies, point: Vec, range: number, team: Team): Vec | null {
  const { x, y } = point;
  let nearest: number | null = null;
  let leastSquared = Infinity;
  for (const id of crowd.agentsIn({ x, y, radius: range }, team)) {
    const squared = (units.x[id] - x) ** 2 + (units.y[id] - y) ** 2;
    if (squared >= leastSquared) continue;
    nearest = id;
    leastSquared = squared;
  }
  return nearest === null ? null : units.positionOf(nearest);
}

/** The share of a segment at which a swept circle first touches one of a team's units, or `MISS`. */
export function sweepUnits(armies: Armies, from: Vec, to: Vec, radius: number, team: Team): number {
  const { x, y, radius: radii } = armies.units;
  let first = MISS;
  for (const id of unitsNearSweep(armies, from, to, radius, team)) {
    first = Math.min(first, sweepCircle(from, to, radius, { x: x[id], y: y[id], radius: radii[id] }));
  }
  return first;
}

/** Every unit of a team that a swept circle may touch. */
export function unitsNearSweep({ crowd }: Armies, from: Vec, to: Vec, radius: number, team: Team): number[] {
  const { x, y } = lerpVec(from, to, 0.5);
  const range = distance(from, to) / 2 + radius + crowd.gridOf(team).largestRadius;
  return crowd.agentsIn({ x, y, radius: range }, team);
}
