// What a boss does to the armies. It spares neither, so its own horde can be used as bait.

import { NOBODY } from "@nexusfall/shared/content/events";
import type { HazardPart } from "@nexusfall/shared/content/hazard-kind";
import { TEAMS } from "@nexusfall/shared/content/teams";
import { type Circle, circleAt } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import { type Hazard, shapeOf } from "@nexusfall/shared/motion/hazards";
import { hurtUnitsIn, throwUnitsAside } from "../armies/damage.ts";
import type { Armies } from "../armies/queries.ts";
import { shoveProps } from "../props/shove.ts";
import type { Clock, WorldParts } from "../state.ts";
import type { Boss } from "./entities.ts";

type HavocWorld = Armies & WorldParts<"hazards" | "announce" | "props">;

const PROP_THROW_SPEED = 8;

/** Hurts the units that a disc touches on its way to `to`, and throws them aside. */
export function plough(boss: Boss, armies: Armies, from: Circle, to: Vec, damage: number): void {
  const before = countAlive(armies);
  throwUnitsAside(armies, from, to, damage * boss.ferocity, NOBODY);
  boss.kills += before - countAlive(armies);
}

/** One tick of what its hazards do to units and props, and the events of those that land. */
export function wreakHavoc(boss: Boss, world: HavocWorld): void {
  for (const hazard of world.hazards) {
    for (const part of hazard.kind.parts) strikeUnits(boss, world, hazard, part);
  }
}

/** Whether this tick is the one that reaches a time. */
export function isNow({ tick, tickRate, time }: Clock, moment: number): boolean {
  return (tick - 1) / tickRate < moment && moment <= time;
}

function strikeUnits(boss: Boss, world: HavocWorld, hazard: Hazard, part: HazardPart): void {
  const { radius, unitDamage, unitBurn } = part;
  const reach = radius + boss.shock;
  const shape = shapeOf(part);
  const [start, end] = shape.span(hazard, part);
  const before = (world.tick - 1) / world.tickRate;
  if (world.time < start || before >= end || !(unitDamage || unitBurn)) return;
  const from = shape.centres(hazard, part, Math.max(before, start));
  shape.centres(hazard, part, Math.min(world.time, end)).forEach((to, index) => {
    if (unitDamage) plough(boss, world, circleAt(from[index], reach), to, unitDamage);
    if (unitBurn) burn(boss, world, circleAt(to, reach), unitBurn * world.tickSeconds);
    if (part.shape !== "blast") return;
    shoveProps(world, circleAt(to, radius), { from: to, throwSpeed: PROP_THROW_SPEED, mover: NOBODY });
    world.announce(part.event, to, boss.team, boss.targetId);
  });
}

function burn(boss: Boss, armies: Armies, area: Circle, damage: number): void {
  for (const team of TEAMS) boss.kills += hurtUnitsIn(armies, area, team, damage * boss.ferocity);
}

function countAlive({ crowd }: Armies): number {
  return crowd.alive[0] + crowd.alive[1];
}
