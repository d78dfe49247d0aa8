import { type Circle, scratchCircle } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { Combatant } from "../entities.ts";
import type { WorldParts } from "../state.ts";
import {
  BOSS_TARGET,
  DEPLOYABLE_TARGET,
  HERO_TARGET,
  NEXUS_TARGET,
  UNIT_TARGET,
  type Units,
} from "./units.ts";

/** Everything that a unit can have for its target. */
export type Targets = WorldParts<"units" | "heroes" | "nexuses" | "boss" | "deployables">;

export type TargetName = number | "nexus" | "hero" | "boss" | "pillar" | null;

/** A gap too wide to close before a unit next chooses its target. */
export const SAFE_GAP = 1.6;

/** A unit's target, unless that is a unit. */
export function combatantOf(world: Targets, id: number): Combatant | null {
  const { targetType, target } = world.units;
  if (targetType[id] === NEXUS_TARGET) return world.nexuses[target[id]];
  if (targetType[id] === HERO_TARGET) return world.heroes[target[id]] ?? null;
  if (targetType[id] === DEPLOYABLE_TARGET)
    return world.deployables.find((other) => other.id === target[id]) ?? null;
  return targetType[id] === BOSS_TARGET ? world.boss : null;
}

/** Writes where a unit's target is into `place`. False if it has none, or that is dead. */
export function locateTarget(world: Targets, id: number, place: Circle): boolean {
  const { units } = world;
  if (units.targetType[id] === UNIT_TARGET) {
    const target = units.target[id];
    place.x = units.x[target];
    place.y = units.y[target];
    place.radius = units.radius[target];
    return units.alive[target] === 1 && units.generation[target] === units.targetGeneration[id];
  }
  const combatant = combatantOf(world, id);
  if (!combatant) return false;
  place.x = combatant.x;
  place.y = combatant.y;
  place.radius = combatant.radius;
  return combatant.health > 0;
}

export function isInReach(units: Units, id: number, target: Circle): boolean {
  const range = units.range[id] + target.radius;
  return (target.x - units.x[id]) ** 2 + (target.y - units.y[id]) ** 2 <= range * range;
}

export function targetPosition(world: Targets, id: number): Vec | null {
  const place = scratchCircle();
  return locateTarget(world, id, place) ? { x: place.x, y: place.y } : null;
}

/** As a trace gives it: a unit's id, or the type of thing. */
export function targetName(world: Targets, id: number): TargetName {
  if (!targetPosition(world, id)) return null;
  const type = world.units.targetType[id];
  if (type === UNIT_TARGET) return world.units.target[id];
  if (type === DEPLOYABLE_TARGET) return "pillar";
  return type === HERO_TARGET ? "hero" : type === BOSS_TARGET ? "boss" : "nexus";
}
