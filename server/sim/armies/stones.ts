import { enemyOf, type Team } from "@nexusfall/shared/content/teams";
import { STONE, UNIT_KINDS } from "@nexusfall/shared/content/units";
import { circleAt } from "@nexusfall/shared/math/shapes";
import { add, distance, normalize, scale, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { hurt } from "../combat/hurt.ts";
import type { WorldParts } from "../state.ts";
import { hurtUnitsIn } from "./damage.ts";
import type { Stone } from "./entities.ts";
import { NEXUS_TARGET } from "./units.ts";

type StoneWorld = WorldParts<"units" | "crowd" | "nexuses" | "stones">;

/** Has a catapult throw at its target, which is a unit or a nexus. It wastes its turn on a unit that is too near. */
export function throwStone({ units, nexuses, stones, time }: StoneWorld, id: number, damage: number): void {
  const from = units.positionOf(id);
  const target = units.target[id];
  const nexus = units.targetType[id] === NEXUS_TARGET ? nexuses[target] : null;
  if (!nexus && distance(from, units.positionOf(target)) < STONE.minRange) return;
  const to = nexus ? towards(nexus, from, nexus.radius) : aimAhead(units, from, target);
  const { splash } = UNIT_KINDS[units.kind[id]];
  stones.push({ unit: id, team: units.team[id], from, to, time, damage, splash, nexus });
}

export function landStones(world: StoneWorld): void {
  const { stones, time } = world;
  while (stones.length > 0 && stones[0].time + STONE.seconds <= time) {
    const { to, team, damage, splash, nexus } = stones.shift() as Stone;
    hurtUnitsIn(world, circleAt(to, splash), enemyOf(team as Team), damage);
    if (nexus) hurt(nexus, damage);
  }
}

/** Where a unit will be if it keeps on, but no nearer than a stone can fall. */
function aimAhead(units: StoneWorld["units"], from: Vec, target: number): Vec {
  const now = units.positionOf(target);
  const velocity = { x: units.velocityX[target], y: units.velocityY[target] };
  const step = scale(velocity, STONE.seconds);
  const room = distance(from, now) - STONE.minRange;
  const ahead = add(now, step);
  return distance(now, ahead) > room ? towards(now, ahead, room) : ahead;
}

function towards(from: Vec, to: Vec, length: number): Vec {
  return add(from, scale(normalize(subtract(to, from)), length));
}
