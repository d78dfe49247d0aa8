import { type HeroClass, PLAIN_WEAPON } from "./hero-class.ts";

/** Little on its own, and a great deal at the head of its retinue. */
// biome-ignore format: a table
export const MARSHAL = {
  name: "marshal",
  icon: "M4 19h16M4 19L3 7l5 4 4-7 4 7 5-4-1 12",
  stats: { health: 115, speed: 5.7, maxEnergy: 100, armour: 0.25, retinue: 4 },
  abilities: {
    weapon:   { ...PLAIN_WEAPON, look: "javelin", cooldown: 0.6, speed: 26, range: 13, radius: 0.35,
                damage: { units: 34, boss: 32, heroes: 23, nexus: 8 },
                volley: { radius: 2.2, throwSpeed: 0, damage: { units: 36, boss: 38, heroes: 14, nexus: 6 } } },
    dash:     { cooldown: 1.3, speed: 18, seconds: 0.26 },
    skill:    { effect: "line", cooldown: 1, cost: 0, minRange: 2, range: 12, might: 1.2, armour: 0.65 },
    ultimate: { effect: "cavalry", cooldown: 3, cost: 100, riders: 9 },
  },
} as const satisfies HeroClass;
