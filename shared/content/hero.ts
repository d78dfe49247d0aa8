/** What holds for every hero. What can differ between two is in `heroes/`. */
export const HERO = {
  radius: 0.5,
  respawnSeconds: 5,
  /** No hazard hurts a hero for this long after one has. */
  graceSeconds: 0.4,
  /** Nothing hurts it for this long after it appears at home. */
  protectionSeconds: 2,
  /** A hero is brought home for a newcomer at most once in this many seconds. */
  welcomeCooldown: 30,
} as const;

/** A hero rests once nothing has hurt it for `restAfter` seconds, and then heals `resting` a second. */
export const HEALING = { restAfter: 4, resting: 4 } as const;

/** A knock-back halves its speed this often, and ends below `restSpeed`. */
export const KNOCKBACK = { halfLife: 0.08, restSpeed: 0.2 } as const;

/** What earns a hero energy. */
export const ENERGY = { unitKill: 1, heroKill: 30, bossHit: 0.5 } as const;

/**
 * How far into the past a player's screen may be and still decide what hit them. It covers a round trip of
 * 300 ms, 100 ms of jitter and the client's playback buffer.
 */
export const LAG_ALLOWANCE_SECONDS = 0.55;
