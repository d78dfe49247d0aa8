import type { Circle } from "@nexusfall/shared/math/shapes";
import { ATTACKING, UNIT_KINDS } from "@nexusfall/shared/rules/units";
import type { Units } from "../units.ts";
import type { Wavefront } from "./wavefront.ts";

/** How many units of detour it is worth to avoid one cell of each. */
const HELD_TOLL = 200;
const ATTACKER_TOLL = 12;

const JAM_TOLL = 1;
/** A marcher slower than this, with nobody standing in its way, is in a jam. */
const JAM_SPEED = 1.5;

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
  const isSlow = units.velocityX[id] ** 2 + units.velocityY[id] ** 2 < JAM_SPEED ** 2;
  if (isSlow && units.paused[id] && units.farFromTarget[id]) return JAM_TOLL;
  // Archers step aside when asked. Those who queue cost nothing: their toll would send the rest to and fro.
  return units.state[id] === ATTACKING && !UNIT_KINDS[units.kind[id]].ranged ? ATTACKER_TOLL : 0;
}
