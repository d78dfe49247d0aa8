import { BOSS_KINDS, type KnownBoss } from "./bosses/kinds.ts";

export type BossPhase = "idle" | "stunned" | KnownBoss["phases"][number];

/** A phase's place in this list is its id on the wire. */
export const BOSS_PHASES: readonly BossPhase[] = [
  "idle",
  "stunned",
  ...new Set(BOSS_KINDS.flatMap(({ phases }) => phases)),
];

interface Parameter {
  value: number;
  min: number;
  max: number;
  step: number;
}

/** What shapes a boss's flight: each default, and the range that a scenario or the Lab may set. */
// biome-ignore format: a table
export const BOSS_PARAMETERS = {
  speed:          { value: 12,  min: 4,    max: 24,  step: 0.5 },
  acceleration:   { value: 80,  min: 10,   max: 400, step: 5 },
  orbitRadius:    { value: 7.5, min: 3,    max: 14,  step: 0.1 },
  orbitLead:      { value: 0.2, min: 0.05, max: 1,   step: 0.01 },
  stageDistance:  { value: 10,  min: 4,    max: 16,  step: 0.5 },
  stageDegrees:   { value: 10,  min: 0,    max: 90,  step: 1 },
  holdSeconds:    { value: 0.3, min: 0.1,  max: 2,   step: 0.05 },
  chargeDistance: { value: 10,  min: 4,    max: 20,  step: 0.5 },
  chargeSeconds:  { value: 1,   min: 0.5,  max: 3,   step: 0.1 },
  carrySeconds:   { value: 0.3, min: 0.05, max: 0.5, step: 0.05 },
  recoverSeconds: { value: 0.5, min: 0.3,  max: 2,   step: 0.1 },
  charges:        { value: 3,   min: 1,    max: 6,   step: 1 },
} as const satisfies Record<string, Parameter>;

export type BossParameter = keyof typeof BOSS_PARAMETERS;
export type BossTuning = Record<BossParameter, number>;

export const BOSS_PARAMETER_NAMES = Object.keys(BOSS_PARAMETERS) as BossParameter[];

export const DEFAULT_TUNING = Object.fromEntries(
  BOSS_PARAMETER_NAMES.map((name) => [name, BOSS_PARAMETERS[name].value]),
) as Readonly<BossTuning>;
