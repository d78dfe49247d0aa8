import { BOSS_PHASES } from "@nexusfall/shared/content/boss";
import { BOSS_KINDS } from "@nexusfall/shared/content/bosses/kinds";
import { writeKnots } from "@nexusfall/shared/protocol/boss-path";
import { BossState } from "@nexusfall/shared/protocol/boss-state";
import type { Boss } from "../sim/bosses/entities.ts";
import { healthShare } from "../sim/combat/hurt.ts";

export function publishBoss(boss: Boss, state: BossState = new BossState()): BossState {
  state.x = boss.x;
  state.y = boss.y;
  state.kind = BOSS_KINDS.indexOf(boss.kind);
  state.team = boss.team;
  state.health = healthShare(boss);
  state.maxHealth = boss.maxHealth;
  state.phase = BOSS_PHASES.indexOf(boss.phase);
  state.stage = boss.stage;
  state.targetId = boss.targetId;
  state.exposure = Math.round(100 * boss.exposure);
  state.strain = Math.round(100 * boss.strain);
  const { path } = boss;
  state.travelled = path?.travelled ?? 0;
  state.depth = Math.round(100 * boss.depth);
  if (path) writeKnots(state.knots, path.travelled, (along) => path.at(along));
  return state;
}
