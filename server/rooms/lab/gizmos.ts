import { BLUE, RED, type Team } from "@nexusfall/shared/content/teams";
import type { Rect } from "@nexusfall/shared/math/shapes";
import { angleOf, distance, length, type Vec } from "@nexusfall/shared/math/vec";
import type { FlowGizmo, LabWatch, UnitGizmo } from "@nexusfall/shared/protocol/lab";
import { targetPosition } from "../../sim/armies/targets.ts";
import type { World } from "../../sim/world.ts";

/** More would be unreadable. Those nearest the middle of the view are kept. */
const MAX_UNIT_GIZMOS = 300;
const MAX_ARROWS_ACROSS = 48;

export function unitsIn(world: World, view: Rect): number[] {
  const { slots, alive, x, y } = world.units;
  const found: number[] = [];
  for (let id = 0; id < slots; id++) {
    const inView = 2 * Math.abs(x[id] - view.x) <= view.width && 2 * Math.abs(y[id] - view.y) <= view.height;
    if (alive[id] && inView) found.push(id);
  }
  return found;
}

/** `probing` says whether this world's steering casts probes at all. */
export function unitGizmos(world: World, { view, unit, allUnits }: LabWatch, probing: boolean): UnitGizmo[] {
  const { alive, state, x, y } = world.units;
  const nearest = (allUnits ? unitsIn(world, view) : [])
    .map((id) => ({ id, offCentre: distance({ x: x[id], y: y[id] }, view) }))
    .sort((a, b) => a.offCentre - b.offCentre)
    .slice(0, MAX_UNIT_GIZMOS);
  const ids = new Set(nearest.map(({ id }) => id));
  if (unit !== null && alive[unit]) ids.add(unit);
  return [...ids].map((id) => {
    const { probes, chosen, desired, fallback } = world.crowd.inspect(id);
    const target = targetPosition(world, id);
    const heading = degreesOf(desired);
    const weights = probing && heading !== null ? probes.map(({ weight }) => Math.round(100 * weight)) : [];
    return [
      id,
      fallback,
      weights,
      chosen,
      heading,
      target && [Math.round(10 * target.x), Math.round(10 * target.y)],
      state[id],
    ];
  });
}

/** The field of the chosen unit's team, over the part of the arena that is in view. */
export function flowGizmo({ crowd, units, terrain }: World, { view, unit }: LabWatch): FlowGizmo {
  const chosenTeam = unit !== null && units.alive[unit] ? (units.team[unit] as Team) : null;
  const team = chosenTeam ?? (crowd.alive[BLUE] > 0 ? BLUE : RED);
  const spacing = Math.ceil(Math.max(view.width, view.height) / MAX_ARROWS_ACROSS);
  const across = (centre: number, size: number, end: number): number[] => {
    const first = Math.max(0, Math.floor((centre - size / 2) / spacing)) * spacing + 0.5;
    const count = Math.ceil((Math.min(centre + size / 2, end) - first) / spacing);
    return Array.from({ length: count }, (_, i) => first + i * spacing);
  };
  const [xs, ys] = [across(view.x, view.width, terrain.width), across(view.y, view.height, terrain.height)];
  const degrees = ys.flatMap((y) => xs.map((x) => degreesOf(crowd.flowAt(team, { x, y }))));
  return { origin: { x: xs[0] ?? 0, y: ys[0] ?? 0 }, spacing, columns: xs.length, degrees };
}

function degreesOf(direction: Vec): number | null {
  return length(direction) > 0 ? Math.round((angleOf(direction) * 180) / Math.PI) | 0 : null;
}
