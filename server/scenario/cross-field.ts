import { DEFAULT_BOSS } from "@nexusfall/shared/content/bosses/kinds";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { Scenario } from "@nexusfall/shared/protocol/scenario";
import { patternNamesOf } from "../sim/bosses/definitions.ts";
import { countUnits, SCENARIO_LIMITS } from "./schema.ts";

/** What is wrong between fields that are each right alone. */
export function* crossFieldProblems(scenario: Scenario): Generator<string> {
  const units = countUnits(scenario.units);
  if (units > SCENARIO_LIMITS.units) {
    yield `units: the blocks hold ${units} units, and the limit is ${SCENARIO_LIMITS.units}`;
  }
  if (scenario.boss) {
    const { kind = DEFAULT_BOSS.name, patterns = [] } = scenario.boss;
    const index = patterns.findIndex((name) => !patternNamesOf(kind).includes(name));
    if (index >= 0) yield `boss.patterns[${index}]: a ${kind} has only ${patternNamesOf(kind).join(", ")}`;
  }
  for (const [index, { from, until = Infinity }] of scenario.walls.entries()) {
    const start = from === undefined ? "0" : `from (${from})`;
    if (until <= (from ?? 0)) yield `walls[${index}].until: must be later than ${start}, not ${until}`;
  }
  for (const [index, nexus] of scenario.nexuses.entries())
    yield* outside(scenario, `nexuses[${index}]`, nexus);
  for (const [index, hero] of scenario.heroes.entries()) yield* outside(scenario, `heroes[${index}]`, hero);
  for (const [index, prop] of scenario.props?.entries() ?? [])
    yield* outside(scenario, `props[${index}]`, prop);
  for (const [index, block] of scenario.units.entries()) {
    const reach = { x: ((block.columns - 1) * block.spacing) / 2, y: ((block.rows - 1) * block.spacing) / 2 };
    yield* outside(scenario, `units[${index}]`, block, reach);
  }
}

function* outside({ arena }: Scenario, field: string, centre: Vec, reach?: Vec): Generator<string> {
  for (const [axis, size] of [["x", arena.width] as const, ["y", arena.height] as const]) {
    const [low, high] = [centre[axis] - (reach?.[axis] ?? 0), centre[axis] + (reach?.[axis] ?? 0)];
    if (low >= 0 && high <= size) continue;
    const place = low === high ? `${low} is` : `the block spans ${low} to ${high}, which reaches`;
    yield `${field}.${axis}: ${place} outside the arena (0 to ${size})`;
  }
}
