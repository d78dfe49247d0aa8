import { type HeroClass, PLAIN_WEAPON } from "./hero-class.ts";

/** Frail and slow, but it decides where the horde may walk. */
// biome-ignore format: a table
export const MAGE = {
  name: "mage",
  icon: "M2 20c6 2 14 2 20 0l-5-2-3-11 3-4-6 2-4 13zM7.5 16.5c3 1 6 1 9 0",
  stats: { health: 85, speed: 5.7, maxEnergy: 100, armour: 0, retinue: 0 },
  abilities: {
    weapon:   { ...PLAIN_WEAPON, look: "bolt", cooldown: 0.65, speed: 16, range: 15, radius: 0.55, pierce: 0.8, spread: 0.17,
                damage: { units: 20, boss: 67, heroes: 17, nexus: 10 } },
    dash:     { cooldown: 1.4, speed: 34, seconds: 0.17 },
    skill:    { effect: "wall", cooldown: 12, cost: 0, minRange: 3, range: 12, pillars: 9, seconds: 6, health: 90, radius: 2, throwSpeed: 13,
                damage: { units: 48, boss: 0, heroes: 16, nexus: 0 } },
    ultimate: { effect: "meteor", cooldown: 3, cost: 75, minRange: 2, range: 15, meteors: 1, delay: 0.9, seconds: 25, radius: 4.8, throwSpeed: 16,
                damage: { units: 90, boss: 480, heroes: 55, nexus: 70 } },
  },
} as const satisfies HeroClass;
