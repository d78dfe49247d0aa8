export const BOSS_EVENT_KINDS = [
  "bossWoke",
  "bossEnraged",
  "bossFell",
  "shockwave",
  "bossStunned",
  "bossDives",
  "nexusStruck",
  "eruption",
  "crush",
  "stamp",
  "boulderLanded",
] as const;
export type BossEventKind = (typeof BOSS_EVENT_KINDS)[number];
