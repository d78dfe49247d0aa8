import { BOSS_PARAMETER_NAMES, BOSS_PARAMETERS, type BossTuning } from "@nexusfall/shared/content/boss";
import { BOSS_STAGES } from "@nexusfall/shared/content/bosses/boss-kind";
import { BOSS_NAMES, DEFAULT_BOSS } from "@nexusfall/shared/content/bosses/kinds";
import { CLASS_NAMES } from "@nexusfall/shared/content/heroes/classes";
import { TICK_RATE } from "@nexusfall/shared/content/match";
import { MAX_PROP_SPEED, PROP_KIND_NAMES } from "@nexusfall/shared/content/props";
import { TEAM_NAMES } from "@nexusfall/shared/content/teams";
import { STEERING_NAMES, UNIT_KINDS } from "@nexusfall/shared/content/units";
import type { Scenario, UnitBlock } from "@nexusfall/shared/protocol/scenario";
import { z } from "zod";
import { patternNamesOf, scenarioPatternsOf } from "../sim/bosses/definitions.ts";

export const SCENARIO_LIMITS = {
  bytes: 16_000_000,
  nesting: 16,
  seconds: 3600,
  arenaSide: 1024,
  units: 50_000,
  walls: 2000,
  nexuses: 64,
  heroes: 64,
  pathPoints: 10_000,
  patterns: 64,
  props: 500,
} as const;

const { arenaSide } = SCENARIO_LIMITS;

/** The length is checked before the entries, so that a huge list is refused without being read. */
function listOf<Entry extends z.ZodType>(entry: Entry, max: number): z.ZodType<z.output<Entry>[]> {
  return z
    .unknown()
    .refine((value) => !Array.isArray(value) || value.length <= max, `must have at most ${max} entries`)
    .pipe(z.array(entry));
}

function list<Entry extends z.ZodType>(entry: Entry, max: number): z.ZodType<z.output<Entry>[]> {
  return listOf(entry, max).default(() => []);
}

/** A name from a list, however it is capitalised. */
function oneOf<const Name extends string>(names: readonly Name[]): z.ZodType<Name> {
  const listed = (given: unknown): unknown =>
    names.find((name) => typeof given === "string" && name === given.trim().toLowerCase()) ?? given;
  return z.preprocess(listed, z.enum(names));
}

/** A wall or the boss may overhang the arena. `cross-field.ts` keeps the rest inside it. */
const coordinate = z
  .number()
  .min(-arenaSide)
  .max(2 * arenaSide);
const point = { x: coordinate, y: coordinate };
const team = oneOf(TEAM_NAMES);
const flag = z.boolean().default(false);
const count = z.int().min(1).max(SCENARIO_LIMITS.units).default(1);
const side = z.number().min(2).max(arenaSide);
const wallSide = z
  .number()
  .min(0.01)
  .max(2 * arenaSide);
const moment = z.number().min(0).exactOptional();
const wall = z.strictObject({ ...point, width: wallSide, height: wallSide, from: moment, until: moment });

const tuningShape = BOSS_PARAMETER_NAMES.map((name) => {
  const { min, max } = BOSS_PARAMETERS[name];
  return [name, (name === "charges" ? z.int() : z.number()).min(min).max(max).exactOptional()];
});
export const tuningSchema = z.strictObject(Object.fromEntries(tuningShape)) as z.ZodType<Partial<BossTuning>>;

const unitBlock = z.strictObject({
  team,
  kind: oneOf(UNIT_KINDS.map(({ name }) => name)).default("soldier"),
  ...point,
  rows: count,
  columns: count,
  spacing: z.number().min(0).max(arenaSide).default(1),
  hold: flag,
  invulnerable: flag,
});

const propSpeed = z.number().min(-MAX_PROP_SPEED).max(MAX_PROP_SPEED).exactOptional();
const prop = z.strictObject({ kind: oneOf(PROP_KIND_NAMES), ...point, vx: propSpeed, vy: propSpeed });

const boss = z
  .strictObject({
    kind: oneOf(BOSS_NAMES).exactOptional(),
    ...point,
    patterns: listOf(
      oneOf([...new Set(BOSS_NAMES.flatMap(patternNamesOf))]),
      SCENARIO_LIMITS.patterns,
    ).optional(),
    stage: z.literal(BOSS_STAGES).default(0),
    tuning: tuningSchema.default(() => ({})),
    invulnerable: flag,
  })
  .transform((boss) => ({
    ...boss,
    patterns: boss.patterns ?? scenarioPatternsOf(boss.kind ?? DEFAULT_BOSS.name),
  }));

export const scenarioSchema: z.ZodType<Scenario> = z.strictObject({
  seed: z.int().default(1),
  seconds: z.number().min(0).max(SCENARIO_LIMITS.seconds).default(10),
  tickRate: z.number().min(10).max(120).default(TICK_RATE),
  steering: oneOf(STEERING_NAMES).default("context"),
  arena: z.strictObject({ width: side.default(96), height: side.default(54) }).prefault({}),
  walls: list(wall, SCENARIO_LIMITS.walls),
  nexuses: list(
    z.strictObject({ team, ...point, radius: z.number().min(0.1).max(64).default(1.5), invulnerable: flag }),
    SCENARIO_LIMITS.nexuses,
  ),
  units: list(unitBlock, SCENARIO_LIMITS.units),
  heroes: list(
    z.strictObject({
      team,
      class: oneOf(CLASS_NAMES).exactOptional(),
      ...point,
      path: list(z.strictObject(point), SCENARIO_LIMITS.pathPoints),
      invulnerable: flag,
    }),
    SCENARIO_LIMITS.heroes,
  ),
  props: listOf(prop, SCENARIO_LIMITS.props).exactOptional(),
  boss: boss.nullable().default(null),
});

export function countUnits(blocks: readonly UnitBlock[]): number {
  return blocks.reduce((sum, { rows, columns }) => sum + rows * columns, 0);
}
