export const BOSS_PHASES = ["idle", "orbit", "stage", "hold", "charge", "recover"] as const;
export type BossPhase = (typeof BOSS_PHASES)[number];

export const BOSS_RADIUS = 1.5;

/** The ring of damage where a charge lands. */
export const SHOCKWAVE_RADIUS = 3.2;
