import { ATTACKING, UNIT_KINDS } from "@nexusfall/shared/content/units";
import type { Circle } from "@nexusfall/shared/math/shapes";
import type { Battlefield } from "../battlefield.ts";
import type { UnitGrid } from "../grid.ts";
import type { Units } from "../units.ts";
import type { Wavefront } from "./wavefront.ts";

/** How long a detour it is worth to avoid one cell of each. */
const HELD_TOLL = 200;
const ATTACKER_TOLL = 12;
const JAM_TOLL = 1;
/** A marcher slower than this, sharing its cell but with nobody standing in its way, is in a jam. */
const JAM_SPEED = 1.5;

const footprint: Circle = { x: 0.5, y: 0.5, radius: 0.5 };

/** Makes the ground dear where a team's units stand or jam, so that its fields lead round them. */
export function chargeForAllies(wave: Wavefront, { units, grids }: Battlefield, team: number): void {
  const grid = grids[team];
  for (let index = 0; index < grid.count; index++) {
    const id = grid.ids[index];
    const toll = tollFor(units, grid, id);
    if (toll === 0) continue;
    footprint.x = units.x[id];
    footprint.y = units.y[id];
    footprint.radius = units.radius[id] + wave.ground.radius;
    wave.charge(footprint, toll);
  }
}

/** Archers make way, so they cost nothing. Nor do those who queue: their toll would send the rest to and fro. */
function tollFor(units: Units, grid: UnitGrid, id: number): number {
  if (!units.alive[id]) return 0;
  if (units.hold[id]) return HELD_TOLL;
  if (units.state[id] === ATTACKING) return UNIT_KINDS[units.kind[id]].ranged ? 0 : ATTACKER_TOLL;
  const isSlow = units.velocityX[id] ** 2 + units.velocityY[id] ** 2 < JAM_SPEED ** 2;
  return isSlow && units.paused[id] && units.farFromTarget[id] && grid.crowdingOf(id) > 1 ? JAM_TOLL : 0;
}
