import { BLUE, RED, TEAM_NAMES } from "@nexusfall/shared/content/teams";
import { UNIT_KINDS, type UnitKindName, unitKindId } from "@nexusfall/shared/content/units";
import { Random } from "@nexusfall/shared/math/random";
import { parseScenario } from "../../../scenario/parse.ts";
import { ScenarioRun } from "../../../scenario/scenario-run.ts";

/** What each side may spend. */
const BUDGET = 600;
const ARENA = { width: 80, height: 30 };
/** Between the front ranks at the start, and the width of a rank. */
const GAP = 26;
const FRONTAGE = 12;
const JITTER = 0.25;
const MAX_SECONDS = 90;

/** Two kinds at equal cost, on open ground. Gives the share of blue's health that is left, less red's: from -1 to 1. */
export function duel(kinds: [blue: UnitKindName, red: UnitKindName], seed: number): number {
  const random = new Random(seed);
  const nexuses = TEAM_NAMES.map((name, team) => ({
    team: name,
    x: team === BLUE ? 4 : ARENA.width - 4,
    y: ARENA.height / 2,
    invulnerable: true,
  }));
  const blocks = kinds.flatMap((kind, team) => ranksOf(kind, team, random));
  const { world } = new ScenarioRun(parseScenario(JSON.stringify({ arena: ARENA, nexuses, units: blocks })));
  const { units, crowd } = world;
  const healthOf = (team: number): number =>
    units.health.reduce((sum, health, id) => sum + (units.team[id] === team ? health : 0), 0);
  const full = [healthOf(BLUE), healthOf(RED)];
  while (Math.min(...crowd.alive) > 0 && world.time < MAX_SECONDS) world.step();
  return healthOf(BLUE) / full[BLUE] - healthOf(RED) / full[RED];
}

function ranksOf(kind: UnitKindName, team: number, random: Random) {
  const { cost, radius } = UNIT_KINDS[unitKindId(kind)];
  const spacing = 2 * radius + 0.5;
  const count = Math.round(BUDGET / cost);
  const files = Math.min(count, Math.round(FRONTAGE / spacing));
  const jitter = (): number => random.between(-JITTER, JITTER);
  return Array.from({ length: count }, (_, place) => ({
    team: TEAM_NAMES[team],
    kind,
    x:
      ARENA.width / 2 + (team === BLUE ? -1 : 1) * (GAP / 2 + Math.floor(place / files) * spacing) + jitter(),
    y: ARENA.height / 2 + ((place % files) - (files - 1) / 2) * spacing + jitter(),
  }));
}
