import { buildWorld } from "../../scenario/build.ts";
import { parseScenario } from "../../scenario/parse.ts";

export const RED_NEXUS = { team: "red", x: 80, y: 27, invulnerable: true };
/** Stands still and cannot die. */
export const POST = { hold: true, invulnerable: true };

export function stage(fields) {
  const world = buildWorld(parseScenario(JSON.stringify(fields)));
  return { world, crowd: world.crowd, units: world.crowd.units };
}

export function run(world, seconds, eachTick = () => {}) {
  for (let tick = 0; tick < Math.round(seconds * world.tickRate); tick++) {
    world.step();
    eachTick();
  }
}

export function idsOf(units) {
  return Array.from({ length: units.slots }, (_, id) => id).filter((id) => units.alive[id]);
}
