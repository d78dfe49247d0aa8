import { bossNamed } from "@nexusfall/shared/content/bosses/kinds";
import { NOBODY } from "@nexusfall/shared/content/events";
import { classId, DEFAULT_CLASS } from "@nexusfall/shared/content/heroes/classes";
import { teamId } from "@nexusfall/shared/content/teams";
import { isTimed } from "@nexusfall/shared/content/terrain";
import { unitKindId } from "@nexusfall/shared/content/units";
import type { Scenario, ScenarioBoss, UnitBlock } from "@nexusfall/shared/protocol/scenario";
import type { UnitSpawn } from "../sim/armies/units.ts";
import { createBoss } from "../sim/bosses/boss.ts";
import type { Boss } from "../sim/bosses/entities.ts";
import { addHero } from "../sim/heroes/hero.ts";
import { addProp } from "../sim/props/stock.ts";
import { World } from "../sim/world.ts";
import { countUnits } from "./schema.ts";

/** The world at tick 0. Units and heroes take their ids in the order that the scenario lists them. */
export function buildWorld(scenario: Scenario): World {
  const nexuses = scenario.nexuses.map(({ team, x, y, radius }) => ({ team: teamId(team), x, y, radius }));
  const walls = scenario.walls.filter((wall) => !isTimed(wall));
  const timedWalls = scenario.walls.filter(isTimed);
  const world = new World({
    seed: scenario.seed,
    tickRate: scenario.tickRate,
    steering: scenario.steering,
    terrain: { ...scenario.arena, walls, timedWalls, nexuses, lanes: [] },
    unitCapacity: countUnits(scenario.units),
  });
  for (const [index, nexus] of world.nexuses.entries()) {
    nexus.invulnerable = scenario.nexuses[index].invulnerable;
  }
  for (const { kind, x, y, vx = 0, vy = 0 } of scenario.props ?? []) {
    addProp(world, { kind, x, y, velocity: { x: vx, y: vy } });
  }
  for (const spawn of scenario.units.flatMap(spawnsOf)) world.crowd.add(spawn);
  for (const hero of scenario.heroes) {
    addHero(world, { ...hero, team: teamId(hero.team), classId: classId(hero.class ?? DEFAULT_CLASS) });
  }
  if (scenario.boss) world.boss = buildBoss(scenario.boss);
  return world;
}

export function tickCount({ seconds, tickRate }: Scenario): number {
  return Math.round(seconds * tickRate);
}

/** A block's units, row by row. */
export function spawnsOf({ rows, columns, spacing, hold, invulnerable, ...block }: UnitBlock): UnitSpawn[] {
  const team = teamId(block.team);
  const kind = unitKindId(block.kind);
  return Array.from({ length: rows * columns }, (_, index) => {
    const x = block.x + ((index % columns) - (columns - 1) / 2) * spacing;
    const y = block.y + (Math.floor(index / columns) - (rows - 1) / 2) * spacing;
    return { team, kind, x, y, hold, invulnerable };
  });
}

function buildBoss({ kind, ...options }: ScenarioBoss): Boss {
  return createBoss({ ...options, kind: bossNamed(kind), team: NOBODY });
}
