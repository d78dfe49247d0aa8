export const BOSS_EVENT_KINDS = ["bossWoke", "bossEnraged", "bossFell", "shockwave"] as const;
