/** What holds for every hero. What can differ between two is in `heroes/`. */
export const HERO = {
  radius: 0.5,
  /** No hazard hurts a hero for this long after one has. */
  graceSeconds: 0.4,
  /** Nothing hurts it for this long after it appears at home. */
  protectionSeconds: 2,
  /** A hero is brought home for a newcomer at most once in this many seconds. */
  welcomeCooldown: 30,
} as const;

/** A hero rests once nothing has hurt it for `restAfter` seconds, and then heals `resting` a second. */
export const HEALING = { restAfter: 4, resting: 3 } as const;

/** A knock-back halves its speed this often, and ends below `restSpeed`. */
export const KNOCKBACK = { halfLife: 0.08, restSpeed: 0.2 } as const;

/** A hero's first fall lasts `seconds`, and each is longer than the last, up to a limit. */
export const FALL = { seconds: 6, longerEachTime: 3, longest: 24 } as const;

/**
 * A fall passes `speed` times as fast while an ally stands within `radius`. If one is there when it ends, the
 * hero rises on the spot with this share of its health.
 */
export const REVIVE = { radius: 3, speed: 3, health: 0.5 } as const;

/** What a hero starts a match with, what it earns each second, and what it earns by damage to the boss. */
export const ENERGY = { atStart: 60, perSecond: 1.7, perBossDamage: 0.012 } as const;

/** What a deed earns. A graze is a dash through a bullet, and a close call one out of a heavier blow. */
// biome-ignore format: a table
export const REWARDS = {
  unitKill:  { energy: 0.8, experience: 0 },
  heroKill:  { energy: 30,  experience: 15 },
  graze:     { energy: 10,  experience: 3 },
  closeCall: { energy: 25,  experience: 8 },
  revive:    { energy: 25,  experience: 15 },
} as const;

/** A hero is fighting for this long after it has hit something. */
export const FIGHTING_SECONDS = 2;

/** Experience for the first level and for each later one, and what a second earns in a fight and out of one. */
export const LEVELS = { first: 30, later: 100, fighting: 2.1, idle: 0.7, max: 20, choices: 3 } as const;

/** What it takes to go from a level to the next. */
export function experienceFor(level: number): number {
  return level === 0 ? LEVELS.first : LEVELS.later;
}

/**
 * How far into the past a player's screen may be and still decide what hit them. It covers a round trip of
 * 300 ms, 100 ms of jitter and the client's playback buffer.
 */
export const LAG_ALLOWANCE_SECONDS = 0.55;
