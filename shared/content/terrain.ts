import { clamp } from "../math/scalar.ts";
import { type Circle, distanceToRect, type Rect } from "../math/shapes.ts";
import { distance, type Vec } from "../math/vec.ts";
import type { ArenaName } from "./match.ts";
import type { PropKindName } from "./props.ts";
import type { Team } from "./teams.ts";

export interface NexusSite extends Circle {
  team: Team;
}

/** It stands from `from` up to `until`, in the world's seconds. With one left out, it has no start or no end. */
export interface TimedWall extends Rect {
  from?: number;
  until?: number;
  /** A gate shuts again this many seconds after it last did, for as long each time. */
  period?: number;
}

export interface PropSite extends Vec {
  kind: PropKindName;
}

/** All that stands still in a world. The origin is the top left corner, with y down. */
export interface Terrain {
  width: number;
  height: number;
  /** Those that always stand. */
  walls: readonly Rect[];
  timedWalls?: readonly TimedWall[];
  /** Nobody walks on water, but shots fly over it. */
  waters?: readonly Rect[];
  /** Where a match keeps props. */
  props?: readonly PropSite[];
  /** Whose look it has. By default, the first arena's. */
  arena?: ArenaName;
  nexuses: readonly NexusSite[];
  /** A unit sent down a lane marches through that area, end to end, before it turns to the nexus. */
  lanes: readonly Rect[];
}

type Size = Pick<Terrain, "width" | "height">;

export function centreOf({ width, height }: Size): Vec {
  return { x: width / 2, y: height / 2 };
}

/** The nearest place that is at least `margin` inside the arena. */
export function clampToArena({ width, height }: Size, { x, y }: Vec, margin = 0): Vec {
  return { x: clamp(x, margin, width - margin), y: clamp(y, margin, height - margin) };
}

/** False for a wall that always stands. */
export function isTimed({ from = 0, until = Infinity }: TimedWall): boolean {
  return from > 0 || until < Infinity;
}

export function isStanding({ from = 0, until = Infinity, period }: TimedWall, time: number): boolean {
  return time >= from && (period ? from + ((time - from) % period) : time) < until;
}

/** Nothing solid is left this near a nexus, where it would take the place of an attacker. */
const NEXUS_CLEARANCE = 2;

/** Every wall that stands at a time. */
export function wallsAt({ walls, timedWalls }: Terrain, time: number): readonly Rect[] {
  return timedWalls?.length ? [...walls, ...timedWalls.filter((wall) => isStanding(wall, time))] : walls;
}

/** All the boxes that always stop whoever walks. */
export function barriersOf({ walls, waters }: Terrain): readonly Rect[] {
  return waters?.length ? [...walls, ...waters] : walls;
}

/** All the boxes that stop whoever walks at a time, shut gates included. */
export function barriersAt(terrain: Terrain, time: number): readonly Rect[] {
  const walls = wallsAt(terrain, time);
  return terrain.waters?.length ? [...walls, ...terrain.waters] : walls;
}

/** Whether something solid may be left at a place: more than `room` inside the arena and from any barrier, and clear of the nexuses. */
export function isOpenGround(terrain: Terrain, time: number, place: Vec, room = 0): boolean {
  const { x, y } = place;
  return (
    Math.min(x, y, terrain.width - x, terrain.height - y) > room &&
    barriersAt(terrain, time).every((wall) => distanceToRect(place, wall) > room) &&
    terrain.nexuses.every((nexus) => distance(place, nexus) > nexus.radius + NEXUS_CLEARANCE)
  );
}
