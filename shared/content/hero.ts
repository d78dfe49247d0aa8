export const HERO = {
  radius: 0.5,
  speed: 6,
  health: 100,
  respawnSeconds: 5,
  /** Nothing hurts a hero for this long after a bullet has. */
  graceSeconds: 0.4,
  /** Nor for this long after it returns. */
  wardSeconds: 2,
} as const;

/** Health a second. A hero rests once nothing has hurt it for `restAfter` seconds. */
export const HEALING = { restAfter: 4, resting: 4, atBanner: 5 } as const;

export const DASH = { speed: 20, seconds: 0.25, cooldown: 1.2 } as const;

/** A knock-back halves its speed this often, and ends below `restSpeed`. */
export const KNOCKBACK = { halfLife: 0.08, restSpeed: 0.2 } as const;

/** `damage` is dealt to every unit in the burst and to the boss. Heroes and nexuses take less. */
export const SHOT = {
  interval: 0.2,
  speed: 32,
  range: 14,
  radius: 0.25,
  damage: 16,
  splash: 1.1,
  heroDamage: 12,
  nexusDamage: 5,
} as const;

export const BANNER = { radius: 12, seconds: 8, cooldown: 18 } as const;

export const SUMMON = { cost: 100, mostEnergy: 100, squad: 24 } as const;

/** What earns the energy for a summon. */
export const ENERGY = { unitKill: 1, heroKill: 30, bossHit: 0.5 } as const;

/**
 * How far into the past a player's screen may be and still decide what hit them. It covers a round trip of
 * 300 ms, 100 ms of jitter and the client's playback buffer.
 */
export const LAG_ALLOWANCE_SECONDS = 0.55;
