import type { BossTuning } from "@nexusfall/shared/content/boss";
import { DEFAULT_TUNING } from "@nexusfall/shared/content/boss";
import type { BossStage } from "@nexusfall/shared/content/bosses/boss-kind";
import { BOSS_STAGES } from "@nexusfall/shared/content/bosses/boss-kind";
import type { KnownBoss } from "@nexusfall/shared/content/bosses/kinds";
import { DEFAULT_BOSS } from "@nexusfall/shared/content/bosses/kinds";
import { NOBODY } from "@nexusfall/shared/content/events";
import { LAG_ALLOWANCE_SECONDS } from "@nexusfall/shared/content/hero";
import type { Vec } from "@nexusfall/shared/math/vec";
import { add, scale, ZERO } from "@nexusfall/shared/math/vec";
import type { WorldParts } from "../state.ts";
import { BOSS_DEFINITIONS, patternNamesOf } from "./definitions.ts";
import type { Boss } from "./entities.ts";
import type { Moves } from "./mover.ts";
import { nextVelocity } from "./mover.ts";
import type { PatternWorld } from "./pattern.ts";

export interface BossOptions extends Vec {
  team: number;
  kind?: KnownBoss;
  health?: number;
  ferocity?: number;
  invulnerable?: boolean;
  patterns?: readonly string[];
  /** The stage that it starts in, with the health that goes with it. */
  stage?: BossStage;
  tuning?: Partial<BossTuning>;
}

export function createBoss(options: BossOptions): Boss {
  const { kind = DEFAULT_BOSS, health = kind.health, stage = 0 } = options;
  return {
    kind,
    x: options.x,
    y: options.y,
    radius: kind.radius,
    team: options.team,
    health: health * (1 - stage / BOSS_STAGES.length),
    maxHealth: health,
    invulnerable: options.invulnerable ?? false,
    shielded: false,
    ferocity: options.ferocity ?? 1,
    tuning: { ...DEFAULT_TUNING, ...options.tuning },
    patterns: options.patterns ?? patternNamesOf(kind.name),
    moves: null,
    velocity: ZERO,
    phase: "idle",
    stage,
    targetId: NOBODY,
    lastTargets: new Map(),
    aiming: null,
    trail: [],
    exposure: 1,
    lastHitBy: null,
  };
}

/** Runs after the heroes have moved. */
export function moveBoss(world: PatternWorld & WorldParts<"boss">): void {
  const { boss, tickSeconds } = world;
  if (!boss) return;
  advanceStage(world, boss);
  const remembered = Math.ceil(LAG_ALLOWANCE_SECONDS * world.tickRate);
  boss.trail = [{ x: boss.x, y: boss.y }, ...boss.trail.slice(0, remembered - 1)];
  boss.moves ??= repeatPatterns(boss, world);
  const move = boss.moves.next().value;
  boss.phase = move.phase;
  boss.velocity = nextVelocity(boss.velocity, move, boss.tuning, tickSeconds);
  Object.assign(boss, add(boss, scale(boss.velocity, tickSeconds)));
  boss.aiming = move.aim?.() ?? null;
}

/** A dead boss leaves the world with its hazards. The last hero to have hit it has the credit. */
export function removeDeadBoss(world: WorldParts<"boss" | "hazards" | "announce">): void {
  const { boss } = world;
  if (!boss || boss.health > 0) return;
  world.announce("bossFell", boss, boss.lastHitBy?.team, boss.lastHitBy?.id);
  world.boss = null;
  world.hazards = world.hazards.filter(({ source }) => source !== boss);
}

function advanceStage(world: WorldParts<"announce">, boss: Boss): void {
  const stages = BOSS_STAGES.length;
  const earned = BOSS_STAGES[Math.min(stages - 1, Math.floor(stages * (1 - boss.health / boss.maxHealth)))];
  if (earned <= boss.stage) return;
  boss.stage = earned;
  world.announce("bossEnraged", boss, boss.team);
}

function* repeatPatterns(boss: Boss, world: PatternWorld): Moves<never> {
  const { patterns } = BOSS_DEFINITIONS[boss.kind.name];
  for (;;) {
    const began = world.tick;
    for (const name of boss.patterns) yield* patterns[name](boss, world);
    const foundNothingToDo = world.tick === began;
    if (foundNothingToDo) yield { phase: "idle", velocity: ZERO };
  }
}
