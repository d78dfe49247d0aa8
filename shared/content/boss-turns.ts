import { BOSS_KINDS, type BossName } from "./bosses/kinds.ts";

export const BOSS_NAMES: readonly BossName[] = BOSS_KINDS.map(({ name }) => name);

export function bossAfter(name: BossName): BossName {
  return BOSS_NAMES[(BOSS_NAMES.indexOf(name) + 1) % BOSS_NAMES.length];
}
