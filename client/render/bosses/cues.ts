import type { BossPhase } from "@nexusfall/shared/content/boss";
import { NOBODY } from "@nexusfall/shared/content/events";
import { length, type Vec } from "@nexusfall/shared/math/vec";
import { bulletsOf } from "@nexusfall/shared/motion/hazards";
import type { BossView } from "../../net/boss-view.ts";
import type { Scene } from "../../net/scene.ts";

/** The colossus walks to the world's clock, so that its feet and their sound agree. */
export const STEP_SECONDS = 0.7;

const PHASE_CUES = {
  stage: "stalk",
  hold: "windUp",
  charge: "lunge",
  loom: "loom",
  burrow: "dig",
  bristle: "rattle",
  coil: "hiss",
} as const satisfies Partial<Record<BossPhase, string>>;

/** By the name of the hazard that has just been launched. */
const WARNING_CUES = {
  fire: "inhale",
  eruption: "rumble",
  rush: "shriek",
  coil: "tighten",
  stamp: "heave",
  hurl: "heave",
  smash: "heave",
  beam: "gaze",
} as const;

type ValueOf<Table> = Table[keyof Table];
export type BossCueKind =
  "bossHurt" | "volley" | "tread" | ValueOf<typeof PHASE_CUES> | ValueOf<typeof WARNING_CUES>;
type CueTable = Partial<Record<string, BossCueKind>>;

interface BossCue {
  kind: BossCueKind;
  at: Vec;
  team: number;
  hero?: number;
}

/** What the boss has done since the last scene, which showed it as `before` at the time `since`. */
export function bossCues(before: BossView | null, since: number, { boss, hazards, time }: Scene): BossCue[] {
  const cues: BossCue[] = [];
  for (const hazard of hazards.filter(({ time }) => time > since)) {
    const kind = bulletsOf(hazard).length > 0 ? "volley" : (WARNING_CUES as CueTable)[hazard.kind.name];
    if (kind) cues.push({ kind, at: hazard, team: NOBODY });
  }
  if (!boss || !before) return cues;
  if (boss.health < before.health) cues.push({ kind: "bossHurt", at: boss, team: boss.team });
  const entered = boss.phase !== before.phase && (PHASE_CUES as CueTable)[boss.phase];
  if (entered) cues.push({ kind: entered, at: boss, team: boss.team, hero: boss.targetId });
  const hasStepped = Math.floor(time / STEP_SECONDS) > Math.floor(since / STEP_SECONDS);
  if (hasStepped && boss.phase === "march" && length(boss.velocity) > 0)
    cues.push({ kind: "tread", at: boss, team: boss.team });
  return cues;
}
