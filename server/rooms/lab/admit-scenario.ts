import { isStanding } from "@nexusfall/shared/content/terrain";
import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import { distanceToRect, type Rect } from "@nexusfall/shared/math/shapes";
import { distance } from "@nexusfall/shared/math/vec";
import { LAB_LIMITS } from "@nexusfall/shared/protocol/lab";
import { spawnsOf } from "../../scenario/build.ts";
import { parseScenarioFile, type Scenario, ScenarioError } from "../../scenario/parse.ts";
import { countUnits } from "../../scenario/schema.ts";

/** Parses a visitor's file, and holds it to the Lab's limits. Throws only `ScenarioError`. */
export function admitScenario(bytes: Uint8Array): Scenario {
  within("the file", bytes.length, LAB_LIMITS.fileBytes, "bytes");
  const scenario = parseScenarioFile(bytes);
  const { units, walls, nexuses, heroes, props = [], arena } = scenario;
  within("units", countUnits(units), LAB_LIMITS.units, "units");
  within("units", units.length, LAB_LIMITS.blocks, "blocks");
  within("walls", walls.length, LAB_LIMITS.walls, "walls");
  within("nexuses", nexuses.length, LAB_LIMITS.nexuses, "nexuses");
  within("heroes", heroes.length, LAB_LIMITS.heroes, "heroes");
  within("heroes", heroes.flatMap(({ path }) => path).length, LAB_LIMITS.pathPoints, "points of path");
  within("props", props.length, LAB_LIMITS.props, "props");
  within("arena", Math.max(arena.width, arena.height), LAB_LIMITS.arenaSide, "u a side");
  refuseCrushes(scenario);
  return scenario;
}

/** The budget can only wait after a slow tick. These would make a single tick long enough to stall the other Labs. */
function refuseCrushes({ units, walls, nexuses, arena }: Scenario): void {
  const solids = [
    ...walls,
    ...nexuses.map(({ x, y, radius }) => ({ x, y, width: 2 * radius, height: 2 * radius })),
  ];
  const solidArea = solids.reduce((sum, { width, height }) => sum + width * height, 0);
  within(
    "walls",
    Math.round(solidArea),
    Math.round(arena.width * arena.height),
    "square units of wall and nexus",
  );

  const spawns = units.flatMap(spawnsOf);
  const piles = new Map<number, number>();
  for (const { x, y } of spawns) {
    const square = Math.floor(y / 2) * LAB_LIMITS.arenaSide + Math.floor(x / 2);
    piles.set(square, (piles.get(square) ?? 0) + 1);
  }
  within("units", Math.max(...piles.values()), LAB_LIMITS.piledUnits, "in one square of 2 by 2");

  const standing = walls.filter((wall) => isStanding(wall, 0));
  const buried = spawns.filter((unit) => {
    const { radius } = UNIT_KINDS[unit.kind];
    const touches = (wall: Rect): boolean => distanceToRect(unit, wall) < radius;
    return standing.some(touches) || nexuses.some((nexus) => distance(unit, nexus) < nexus.radius + radius);
  });
  within("units", buried.length, LAB_LIMITS.buriedUnits, "inside walls and nexuses");
}

function within(field: string, count: number, limit: number, unit: string): void {
  if (count <= limit) return;
  throw new ScenarioError(
    `${field}: ${count} ${unit}, and the Lab takes ${limit}; the sim command takes more`,
  );
}
