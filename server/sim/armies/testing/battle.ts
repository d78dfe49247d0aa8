import { parseScenario } from "../../../scenario/parse.ts";
import { ScenarioRun } from "../../../scenario/scenario-run.ts";

export const RED_NEXUS = { team: "red", x: 80, y: 27, invulnerable: true };
/** Stands still and cannot die. */
export const DUMMY = { hold: true, invulnerable: true };

export function battle(fields) {
  const scenario = new ScenarioRun(parseScenario(JSON.stringify(fields)));
  const { world } = scenario;
  return { scenario, world, crowd: world.crowd, units: world.units };
}

/** Steps a world, or a scenario whose heroes have paths to run. */
export function run(stepped, seconds, eachTick = () => {}) {
  const { tickRate } = stepped.world ?? stepped;
  for (let tick = 0; tick < Math.round(seconds * tickRate); tick++) {
    stepped.step();
    eachTick();
  }
}

export function idsOf(units) {
  return Array.from({ length: units.slots }, (_, id) => id).filter((id) => units.alive[id]);
}
