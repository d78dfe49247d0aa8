import type { BossPhase } from "@nexusfall/shared/content/boss";
import { NOBODY } from "@nexusfall/shared/content/events";
import type { Vec } from "@nexusfall/shared/math/vec";
import { bulletsOf } from "@nexusfall/shared/motion/hazards";
import type { BossView } from "../../net/boss-view.ts";
import type { Scene } from "../../net/scene.ts";

export type BossCueKind = "bossHurt" | "volley" | "stalk" | "windUp" | "lunge";

interface BossCue {
  kind: BossCueKind;
  at: Vec;
  team: number;
  hero?: number;
}

const PHASE_CUES: Partial<Record<BossPhase, BossCueKind>> = {
  stage: "stalk",
  hold: "windUp",
  charge: "lunge",
};

/** What the boss has done since the last scene, which showed it as `before` at the time `since`. */
export function bossCues(before: BossView | null, since: number, { boss, hazards }: Scene): BossCue[] {
  const cues: BossCue[] = hazards
    .filter((hazard) => hazard.time > since && bulletsOf(hazard).length > 0)
    .map((hazard) => ({ kind: "volley", at: hazard, team: NOBODY }));
  if (!boss || !before) return cues;
  if (boss.health < before.health) cues.push({ kind: "bossHurt", at: boss, team: boss.team });
  const entered = boss.phase !== before.phase && PHASE_CUES[boss.phase];
  if (entered) cues.push({ kind: entered, at: boss, team: boss.team, hero: boss.targetId });
  return cues;
}
