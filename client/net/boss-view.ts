import { BOSS_PHASES, type BossPhase } from "@nexusfall/shared/content/boss";
import { BOSS_KINDS, type KnownBoss } from "@nexusfall/shared/content/bosses/kinds";
import { TICK_RATE } from "@nexusfall/shared/content/match";
import { lerp } from "@nexusfall/shared/math/scalar";
import { catmullRom } from "@nexusfall/shared/math/spline";
import { scale, type Vec } from "@nexusfall/shared/math/vec";
import { type BodyPart, type PathPoint, partsAlong } from "@nexusfall/shared/motion/boss-body";
import { readPath } from "@nexusfall/shared/protocol/boss-path";
import type { BossState } from "@nexusfall/shared/protocol/boss-state";

export interface BossView extends PathPoint {
  kind: KnownBoss;
  velocity: Vec;
  /** All of its body but the head. */
  parts: BodyPart[];
  /** `NOBODY` for a neutral boss. */
  team: number;
  health: number;
  phase: BossPhase;
  stage: number;
  targetId: number;
  /** How near damage is to interrupting its present move, from 0 to 1. */
  strain: number;
}

export type BossSnapshot = Omit<BossView, "velocity">;

export function bossSnapshot(state: BossState, kinds: readonly KnownBoss[] = BOSS_KINDS): BossSnapshot {
  const { x, y, team, health, stage, targetId, travelled, knots } = state;
  const kind = kinds[state.kind];
  const parts = partsAlong(kind, (behind) => readPath(knots, travelled - behind));
  const [depth, strain] = [state.depth / 100, state.strain / 100];
  return { kind, x, y, depth, parts, team, health, phase: BOSS_PHASES[state.phase], stage, targetId, strain };
}

/** A spline through four ticks, since straight lines would put a step in the boss's velocity at every patch. */
export function bossBetween(
  [before, from, to, after]: (BossSnapshot | null)[],
  share: number,
): BossView | null {
  if (!from) return null;
  const like = (other: BossSnapshot | null): BossSnapshot | null =>
    other?.kind === from.kind ? other : null;
  const next = like(to) ?? from;
  const ticks = [like(before) ?? from, from, next, like(after) ?? next] as const;
  const { position, velocity } = catmullRom(ticks, share);
  const parts = from.parts.map((part, index) => {
    const [a, b, c, d] = ticks.map(({ parts }) => parts[index]);
    return { ...part, ...catmullRom([a, b, c, d], share).position, depth: lerp(b.depth, c.depth, share) };
  });
  const depth = lerp(from.depth, next.depth, share);
  return { ...from, ...position, depth, parts, velocity: scale(velocity, TICK_RATE) };
}
