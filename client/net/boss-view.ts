import { BOSS_PHASES, type BossPhase } from "@nexusfall/shared/content/boss";
import { BOSS_KINDS, type KnownBoss } from "@nexusfall/shared/content/bosses/kinds";
import { TICK_RATE } from "@nexusfall/shared/content/match";
import { type Circle, circleAt } from "@nexusfall/shared/math/shapes";
import { catmullRom } from "@nexusfall/shared/math/spline";
import { scale, type Vec } from "@nexusfall/shared/math/vec";
import type { BossState } from "@nexusfall/shared/protocol/boss-state";

export interface BossView extends Vec {
  kind: KnownBoss;
  velocity: Vec;
  /** `NOBODY` for a neutral boss. */
  team: number;
  health: number;
  phase: BossPhase;
  stage: number;
  targetId: number;
}

export type BossSnapshot = Omit<BossView, "velocity">;

export function bossSnapshot({ kind, x, y, team, health, phase, stage, targetId }: BossState): BossSnapshot {
  return { kind: BOSS_KINDS[kind], x, y, team, health, phase: BOSS_PHASES[phase], stage, targetId };
}

/** A spline through four ticks, since straight lines would put a step in the boss's velocity at every patch. */
export function bossBetween(
  [before, from, to, after]: (BossSnapshot | null)[],
  share: number,
): BossView | null {
  if (!from) return null;
  const next = to ?? from;
  const { position, velocity } = catmullRom([before ?? from, from, next, after ?? next], share);
  return { ...from, ...position, velocity: scale(velocity, TICK_RATE) };
}

/** The discs of it that a shot can hit. */
export function bodyOf(boss: BossView): Circle[] {
  return [circleAt(boss, boss.kind.radius)];
}
