export const BOSS_EVENT_KINDS = [
  "bossWoke",
  "bossEnraged",
  "bossFell",
  "shockwave",
  "bossStunned",
  "bossDives",
  "nexusStruck",
] as const;
