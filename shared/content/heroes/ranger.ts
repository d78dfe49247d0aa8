import { type HeroClass, PLAIN_WEAPON } from "./hero-class.ts";

/** Quick shots from afar, and troops where it wants them. */
// biome-ignore format: a table
export const RANGER = {
  name: "ranger",
  icon: "M6 3c11 1 14 4 15 15M6 3l15 15M3 21L16 8M3 21v-3.5M3 21h3.5M16 8h-3M16 8v3",
  stats: { health: 100, speed: 6, maxEnergy: 100, armour: 0, retinue: 0 },
  abilities: {
    weapon:   { ...PLAIN_WEAPON, look: "bullet", cooldown: 0.2, speed: 32, range: 14, radius: 0.25, splash: 1.1,
                damage: { units: 16, boss: 19, heroes: 8, nexus: 5 } },
    dash:     { cooldown: 1.2, speed: 20, seconds: 0.25 },
    skill:    { effect: "banner", cooldown: 14, cost: 0, minRange: 0, range: 12, radius: 12, zone: 6, seconds: 8, healing: 5, might: 0.2, armour: 0.15 },
    ultimate: { effect: "summon", cooldown: 3, cost: 100, squads: 3, pattern: ["archer", "archer", "soldier", "soldier", "soldier", "brute"] },
  },
} as const satisfies HeroClass;
