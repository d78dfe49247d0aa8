import { LAB_LIMITS } from "@nexusfall/shared/protocol/lab";
import { parseScenarioFile, type Scenario, ScenarioError } from "../../scenario/parse.ts";
import { countUnits } from "../../scenario/schema.ts";

/** Parses a visitor's file, and holds it to the Lab's limits. Throws only `ScenarioError`. */
export function admitScenario(bytes: Uint8Array): Scenario {
  within("the file", bytes.length, LAB_LIMITS.fileBytes, "bytes");
  const scenario = parseScenarioFile(bytes);
  const { units, walls, nexuses, heroes, arena } = scenario;
  within("units", countUnits(units), LAB_LIMITS.units, "units");
  within("units", units.length, LAB_LIMITS.blocks, "blocks");
  within("walls", walls.length, LAB_LIMITS.walls, "walls");
  within("nexuses", nexuses.length, LAB_LIMITS.nexuses, "nexuses");
  within("heroes", heroes.length, LAB_LIMITS.heroes, "heroes");
  within("heroes", heroes.flatMap(({ path }) => path).length, LAB_LIMITS.pathPoints, "points of path");
  within("arena", Math.max(arena.width, arena.height), LAB_LIMITS.arenaSide, "u a side");
  return scenario;
}

function within(field: string, count: number, limit: number, unit: string): void {
  if (count <= limit) return;
  throw new ScenarioError(
    `${field}: ${count} ${unit}, and the Lab takes ${limit}; the sim command takes more`,
  );
}
