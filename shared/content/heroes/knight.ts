import { type HeroClass, PLAIN_WEAPON } from "./hero-class.ts";

/** It fights in the thick of it, and wins by timing. */
// biome-ignore format: a table
export const KNIGHT = {
  name: "knight",
  icon: "M5 21V10a7 7 0 0114 0v11l-7-2zM8 11h8M12 11v5",
  stats: { health: 175, speed: 6.4, maxEnergy: 100, armour: 0.65, retinue: 0 },
  abilities: {
    weapon:   { ...PLAIN_WEAPON, look: "sweep", cooldown: 0.45, speed: 22, range: 3.4, radius: 1.6, pierce: 0.94, throwSpeed: 13, spread: 0.7,
                damage: { units: 30, boss: 64, heroes: 25, nexus: 9 } },
    dash:     { cooldown: 1, speed: 20, seconds: 0.22 },
    skill:    { effect: "shield", cooldown: 5, cost: 0, seconds: 2, arc: 1.4, pace: 0.65, power: 1, zone: 7.5, might: 0.25, armour: 0.6 },
    ultimate: { effect: "leap", cooldown: 3, cost: 50, minRange: 1, range: 11, seconds: 0.6, radius: 6.2, throwSpeed: 18,
                damage: { units: 80, boss: 390, heroes: 80, nexus: 140 } },
  },
} as const satisfies HeroClass;
