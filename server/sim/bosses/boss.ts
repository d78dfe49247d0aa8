import type { BossTuning } from "@nexusfall/shared/content/boss";
import { DEFAULT_TUNING } from "@nexusfall/shared/content/boss";
import type { BossStage } from "@nexusfall/shared/content/bosses/boss-kind";
import { BOSS_STAGES } from "@nexusfall/shared/content/bosses/boss-kind";
import type { KnownBoss } from "@nexusfall/shared/content/bosses/kinds";
import { DEFAULT_BOSS } from "@nexusfall/shared/content/bosses/kinds";
import { NOBODY } from "@nexusfall/shared/content/events";
import type { Vec } from "@nexusfall/shared/math/vec";
import { add, scale, ZERO } from "@nexusfall/shared/math/vec";
import { healthShare } from "../combat/hurt.ts";
import type { WorldParts } from "../state.ts";
import { blockCrowd, followHead, rememberBody } from "./body.ts";
import { BOSS_DEFINITIONS, patternNamesOf } from "./definitions.ts";
import type { Boss } from "./entities.ts";
import { wreakHavoc } from "./havoc.ts";
import type { Moves } from "./mover.ts";
import { nextVelocity } from "./mover.ts";
import { isOpen, reel, runStunTimers } from "./openings.ts";
import { Path } from "./path.ts";
import type { PatternWorld } from "./pattern.ts";

export interface BossOptions extends Vec {
  team: number;
  kind?: KnownBoss;
  health?: number;
  ferocity?: number;
  rampages?: number;
  shock?: number;
  invulnerable?: boolean;
  patterns?: readonly string[];
  /** The stage that it starts in, with the health that goes with it. */
  stage?: BossStage;
  tuning?: Partial<BossTuning>;
}

export function createBoss(options: BossOptions): Boss {
  const { kind = DEFAULT_BOSS, health = kind.health, stage = 0 } = options;
  const boss: Boss = {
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
    shock: options.shock ?? 0,
    tuning: { ...DEFAULT_TUNING, ...options.tuning },
    patterns: options.patterns ?? roundOf(kind, options.rampages ?? 1),
    moves: null,
    velocity: ZERO,
    phase: "idle",
    stage,
    targetId: NOBODY,
    lastTargets: new Map(),
    aiming: null,
    path: kind.segments.length > 0 ? new Path(options) : null,
    depth: 0,
    parts: [],
    trail: [],
    woundsBy: new Map(),
    exposure: 1,
    openFor: 0,
    steadyFor: 0,
    strain: 0,
    kills: 0,
    lastHitBy: null,
  };
  followHead(boss, 0);
  return boss;
}

function roundOf({ name }: KnownBoss, rampages: number): string[] {
  const { rampage } = BOSS_DEFINITIONS[name];
  return patternNamesOf(name).flatMap((pattern) =>
    Array<string>(pattern === rampage ? rampages : 1).fill(pattern),
  );
}

/** Runs after the heroes have moved. */
export function moveBoss(world: PatternWorld & WorldParts<"boss">): void {
  const { boss, tickSeconds } = world;
  if (!boss) return;
  advanceStage(world, boss);
  runStunTimers(boss, tickSeconds);
  rememberBody(boss, world);
  boss.moves ??= repeatPatterns(boss, world);
  const move = boss.moves.next().value;
  boss.phase = move.phase;
  const { gait, afterMove } = BOSS_DEFINITIONS[boss.kind.name];
  const wish = gait?.(boss, move.velocity, tickSeconds) ?? move.velocity;
  boss.velocity = move.exact ? move.velocity : nextVelocity(boss.velocity, wish, boss.tuning, tickSeconds);
  Object.assign(boss, add(boss, scale(boss.velocity, tickSeconds)));
  followHead(boss, move.depth ?? 0);
  boss.aiming = move.aim?.() ?? null;
  boss.strain = move.strain ?? 0;
  wreakHavoc(boss, world);
  afterMove?.(boss, world);
}

/** A dead boss leaves the world with its hazards. The last hero to have hit it has the credit. */
export function removeDeadBoss(world: WorldParts<"boss" | "hazards" | "announce" | "crowd">): void {
  const { boss } = world;
  if (!boss || boss.health > 0) return;
  world.announce("bossFell", boss, boss.lastHitBy?.team, boss.lastHitBy?.id);
  world.boss = null;
  blockCrowd(boss, world, false);
  world.hazards = world.hazards.filter(({ source }) => source !== boss);
}

function advanceStage(world: WorldParts<"announce">, boss: Boss): void {
  const stages = BOSS_STAGES.length;
  const earned = BOSS_STAGES[Math.min(stages - 1, Math.floor(stages * (1 - healthShare(boss))))];
  if (earned <= boss.stage) return;
  boss.stage = earned;
  world.announce("bossEnraged", boss, boss.team);
}

function* repeatPatterns(boss: Boss, world: PatternWorld): Moves<never> {
  const { patterns, everyOtherRound = [], recoil = 0 } = BOSS_DEFINITIONS[boss.kind.name];
  for (let round = 0; ; round++) {
    const began = world.tick;
    for (const name of boss.patterns) {
      if (round % 2 === 0 && everyOtherRound.includes(name)) continue;
      yield* untilStunned(boss, patterns[name](boss, world));
      if (isOpen(boss)) yield* reel(boss, world, recoil);
    }
    const foundNothingToDo = world.tick === began;
    if (foundNothingToDo) yield { phase: "idle", velocity: ZERO };
  }
}

function* untilStunned(boss: Boss, pattern: Moves): Moves {
  if (isOpen(boss)) return;
  for (const move of pattern) {
    yield move;
    if (isOpen(boss)) return;
  }
}
