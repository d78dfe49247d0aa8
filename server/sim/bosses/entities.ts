import type { BossPhase, BossTuning } from "@nexusfall/shared/content/boss";
import type { BossStage } from "@nexusfall/shared/content/bosses/boss-kind";
import type { KnownBoss } from "@nexusfall/shared/content/bosses/kinds";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { BodyPart } from "@nexusfall/shared/motion/boss-body";
import type { Hazard } from "@nexusfall/shared/motion/hazards";
import type { Combatant, Hero } from "../entities.ts";
import type { Moves } from "./mover.ts";
import type { Path } from "./path.ts";

export interface Boss extends Combatant {
  readonly kind: KnownBoss;
  /** `NOBODY` when it is neutral, and hunts both teams. */
  readonly team: number;
  /** What its damage and its rate of fire are multiplied by. */
  readonly ferocity: number;
  /** Its hazards reach units this much farther than they reach heroes. */
  readonly shock: number;
  readonly tuning: BossTuning;
  /** The names of the patterns that it repeats, in order. */
  readonly patterns: readonly string[];
  /** Its place in those patterns, from its first tick on. */
  moves: Moves<never> | null;
  velocity: Vec;
  phase: BossPhase;
  stage: BossStage;
  targetId: number;
  /** By pattern: the hero that it last chose. */
  readonly lastTargets: Map<string, number>;
  /** The hazard that it is aiming, which is shown and does not yet hurt. */
  aiming: Hazard | null;
  /** For a long boss: where its head has been, how deep that is now, and the rest of its body. */
  readonly path: Path | null;
  depth: number;
  parts: BodyPart[];
  /** The discs that could be hit, a tick apart, the latest first. */
  trail: BodyPart[][];
  /** The damage that each hero has dealt it. */
  readonly woundsBy: Map<Hero, number>;
  /** What the state of the war multiplies its wounds by. The mode sets it. */
  exposure: number;
  /** Seconds for which it is still stunned, and for which it still cannot be stunned again. */
  openFor: number;
  steadyFor: number;
  /** How near damage is to interrupting its present move, from 0 to 1. */
  strain: number;
  /** Units of either army that it has killed. */
  kills: number;
  lastHitBy: Hero | null;
}

export interface LaunchedHazard extends Hazard {
  id: number;
  /** It spares its source's team, and its damage is multiplied by the source's ferocity. */
  source: { team: number; ferocity: number };
}
