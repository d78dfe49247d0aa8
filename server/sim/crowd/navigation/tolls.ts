import type { Circle } from "@nexusfall/shared/math/shapes";
import { ATTACKING, IDLE, UNIT_KINDS } from "@nexusfall/shared/rules/units";
import type { Units } from "../units.ts";
import type { Wavefront } from "./wavefront.ts";

/** How many units of detour it is worth to avoid one cell of each. */
const HELD_TOLL = 200;
const ATTACKER_TOLL = 12;
const WAITING_TOLL = 2;

const footprint: Circle = { x: 0.5, y: 0.5, radius: 0.5 };

/** Makes the ground dear where a team's units stand, so that its fields lead round them. */
export function chargeForStanding(wave: Wavefront, units: Units, team: number): void {
  for (let id = 0; id < units.slots; id++) {
    if (!units.alive[id] || units.team[id] !== team) continue;
    const toll = tollFor(units, id);
    if (toll === 0) continue;
    footprint.x = units.x[id];
    footprint.y = units.y[id];
    footprint.radius = units.radius[id] + wave.ground.radius;
    wave.charge(footprint, toll);
  }
}

function tollFor(units: Units, id: number): number {
  if (units.hold[id]) return HELD_TOLL;
  // Archers step aside when asked.
  if (UNIT_KINDS[units.kind[id]].ranged) return 0;
  if (units.state[id] === ATTACKING) return ATTACKER_TOLL;
  return units.state[id] === IDLE ? WAITING_TOLL : 0;
}
