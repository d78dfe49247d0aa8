// What a boss does to the armies. It spares neither, so its own horde can be used as bait.

import { NOBODY } from "@nexusfall/shared/content/events";
import { TEAMS } from "@nexusfall/shared/content/teams";
import type { Circle } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import { hurtUnitsIn, throwUnitsAside } from "../armies/damage.ts";
import type { Armies } from "../armies/queries.ts";
import type { Boss } from "./entities.ts";

/** Hurts the units that a disc touches on its way to `to`, and throws them aside. */
export function plough(boss: Boss, armies: Armies, from: Circle, to: Vec, damage: number): void {
  const before = countAlive(armies);
  throwUnitsAside(armies, from, to, damage * boss.ferocity, NOBODY);
  boss.kills += before - countAlive(armies);
}

/** Hurts the units in an area, and leaves them standing. */
export function scorch(boss: Boss, armies: Armies, area: Circle, damage: number): void {
  for (const team of TEAMS) boss.kills += hurtUnitsIn(armies, area, team, damage * boss.ferocity);
}

function countAlive({ crowd }: Armies): number {
  return crowd.alive[0] + crowd.alive[1];
}
