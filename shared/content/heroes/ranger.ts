import type { HeroClass } from "./hero-class.ts";

// biome-ignore format: a table
export const RANGER = {
  name: "ranger",
  stats: { health: 100, speed: 6, maxEnergy: 100 },
  abilities: {
    weapon:   { cooldown: 0.2, speed: 32, range: 14, radius: 0.25, splash: 1.1, damage: 16, heroDamage: 12, nexusDamage: 5 },
    dash:     { cooldown: 1.2, speed: 20, seconds: 0.25 },
    skill:    { effect: "banner", cooldown: 18, cost: 0, radius: 12, seconds: 8, healing: 5 },
    ultimate: { effect: "summon", cooldown: 0, cost: 100, pattern: ["archer", "archer", "soldier", "soldier", "soldier", "brute"] },
  },
} as const satisfies HeroClass;
