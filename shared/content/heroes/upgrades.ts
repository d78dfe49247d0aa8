import { type Modifier, plus, times, type Upgrade } from "./upgrade.ts";

/** For a figure that some classes have from the start. They are not offered it. */
const gain =
  (figure: number): Modifier =>
  (value) =>
    value || figure;

/** An upgrade's place in this list is its id on the wire. */
// biome-ignore format: a table
export const UPGRADES = [
  { name: "splitShot",    family: "weapon",  ranks: 2, changes: { weapon: { shots: plus(1), power: times(0.65) } },
    icon: "M12 21V4M12 21L4 7M12 21l8-14M10 6l2-3 2 3" },
  { name: "rapidFire",    family: "weapon",  ranks: 2, changes: { weapon: { cooldown: times(0.8) } },
    icon: "M3 6h7M14 6h7M3 12h3M10 12h11M3 18h9M16 18h5" },
  { name: "heavyShot",    family: "weapon",  ranks: 2, changes: { weapon: { radius: times(1.3), power: times(1.15) } },
    icon: "M15 6a6 6 0 100 12 6 6 0 000-12zM2 8h5M1 12h4M2 16h5" },
  { name: "longShot",     family: "weapon",  changes: { weapon: { range: times(1.2), speed: times(1.3) } },
    icon: "M2 12h20M17 7l5 5-5 5M2 8v8M8 10v4" },
  { name: "pierce",       family: "weapon",  changes: { weapon: { pierce: gain(0.8) } },
    icon: "M2 12h20M18 8l4 4-4 4M7 4v5M7 15v5M13 4v5M13 15v5" },
  { name: "chain",        family: "weapon",  ranks: 2, changes: { weapon: { chain: plus(2) } },
    icon: "M14 2L5 13h6l-1 9 9-12h-6z" },
  { name: "explosive",    family: "weapon",  changes: { weapon: { splash: (splash) => Math.max(splash + 0.6, 1.7) } },
    icon: "M12 2l2 6 6-3-3 6 5 2-6 2 2 6-6-4-5 4 1-6-6-2 6-3-3-6 5 3z" },
  { name: "concussion",   family: "weapon",  changes: { weapon: { throwSpeed: gain(11) } },
    icon: "M3 8a5 5 0 010 8M8 5a9 9 0 010 14M14 12h8M18 8l4 4-4 4" },
  { name: "kindling",     family: "weapon",  changes: { perks: { kindling: plus(1) } },
    icon: "M12 2c1 5 7 7 7 13a7 7 0 01-14 0c0-3 2-4 3-7l2 3c2-2 2-6 2-9z" },
  { name: "slayer",       family: "weapon",  changes: { weapon: { slaying: times(1.25) } },
    icon: "M12 5a7 7 0 100 14 7 7 0 000-14zM12 1v7M12 16v7M1 12h7M16 12h7" },
  { name: "blades",       family: "weapon",  ranks: 2, changes: { perks: { blades: plus(2) } },
    icon: "M12 10a2 2 0 100 4 2 2 0 000-4zM4 10c1-6 7-9 13-6-6 0-9 2-13 6zM20 14c-1 6-7 9-13 6 6 0 9-2 13-6z" },
  { name: "stormBlades",  family: "weapon",  needs: ["blades", "chain"], changes: { perks: { blades: plus(1), bladeArcs: plus(2) } },
    icon: "M13 6l-4 6h6l-4 6M2 10C3 4 8 1 14 2M22 14c-1 6-6 9-12 8" },
  { name: "wildfire",     family: "weapon",  needs: ["kindling", "burningDash"], changes: { perks: { fire: times(1.7) } },
    icon: "M8 4c1 4 5 6 5 11a5 5 0 01-11 0c0-4 5-6 6-11zM16 7c2 3 6 5 6 9a4 4 0 01-6 4" },

  { name: "burningDash",  family: "body",    changes: { perks: { burningDash: plus(1) } },
    icon: "M15 5l7 7-7 7M10 9c1 3 3 4 3 7a4 4 0 01-9 0c0-3 5-4 6-7zM2 6h6" },
  { name: "thunderDash",  family: "body",    changes: { perks: { thunderDash: plus(1) } },
    icon: "M2 7l5 5-5 5M16 9a3 3 0 100 6 3 3 0 000-6zM16 3v2M16 19v2M22 6l-1 2M22 18l-1-2M10 6l1 2M10 18l1-2" },
  { name: "longDash",     family: "body",    changes: { dash: { seconds: times(1.4) } },
    icon: "M15 5l7 7-7 7M1 12h3M7 12h3M13 12h8" },
  { name: "quickDash",    family: "body",    changes: { dash: { cooldown: times(0.7) } },
    icon: "M12 4a8 8 0 108 8M20 3v5h-5M10 8l4 4-4 4" },
  { name: "swiftness",    family: "body",    changes: { stats: { speed: times(1.15) } },
    icon: "M9 3h6v10l6 3v4H9zM2 7h4M1 12h5M3 17h3" },
  { name: "daredevil",    family: "body",    changes: { perks: { grazeSparks: plus(10) } },
    icon: "M12 9a3 3 0 100 6 3 3 0 000-6zM12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2" },
  { name: "vitality",     family: "body",    ranks: 2, changes: { stats: { health: plus(35) } },
    icon: "M12 21C5 16 2 12 2 8a5 5 0 0110-1 5 5 0 0110 1c0 4-3 8-10 13z" },
  { name: "leech",        family: "body",    changes: { perks: { leech: plus(2) } },
    icon: "M12 2c3 5 7 9 7 13a7 7 0 01-14 0c0-4 4-8 7-13zM9 15h6M12 12v6" },
  { name: "retaliation",  family: "body",    changes: { perks: { retaliation: plus(1) } },
    icon: "M12 7a5 5 0 100 10 5 5 0 000-10zM10 7l2-5 2 5M10 17l2 5 2-5M7 10l-5 2 5 2M17 10l5 2-5 2" },
  { name: "medic",        family: "body",    changes: { perks: { reviveSpeed: times(2.5) }, stats: { health: plus(15) } },
    icon: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z" },

  { name: "focus",        family: "ability", changes: { skill: { cooldown: (seconds) => Math.min(seconds, Math.max(seconds * 0.7, 1)) } },
    icon: "M6 2h12M6 22h12M7 2c0 8 10 12 10 20M17 2C17 10 7 14 7 22" },
  { name: "zeal",         family: "ability", ranks: 2, changes: { perks: { energyGain: plus(0.35) } },
    icon: "M12 2l3 7 7 3-7 3-3 7-3-7-7-3 7-3z" },
  { name: "mirrorShield", family: "ability", changes: { shield: { arc: () => Math.PI, power: times(1.6), seconds: plus(0.5) } },
    icon: "M12 2a10 10 0 100 20 10 10 0 000-20zM7 13l6-6M11 17l6-6" },
  { name: "earthquake",   family: "ability", changes: { leap: { radius: times(1.35), range: plus(3) } },
    icon: "M2 14h7l2-5 3 11 2-6h6M5 8L3 5M19 8l2-3M12 4V2" },
  { name: "rampart",      family: "ability", changes: { wall: { pillars: plus(4), health: times(2) } },
    icon: "M3 21V5h4v4h3V5h4v4h3V5h4v16zM3 15h18M12 15v6" },
  { name: "meteorShower", family: "ability", changes: { meteor: { meteors: plus(2), radius: times(0.8) } },
    icon: "M5 14a3 3 0 100 6 3 3 0 000-6zM16 16a3 3 0 100 6 3 3 0 000-6zM7 14l8-11M18 16l4-6M4 9l4-6" },
  { name: "stampede",     family: "ability", changes: { cavalry: { riders: plus(4) } },
    icon: "M6 21C1 12 4 3 12 3s11 9 6 18l-3-1c4-7 2-13-3-13s-7 6-3 13z" },

  { name: "warCry",       family: "army",    changes: { perks: { might: plus(0.3) } },
    icon: "M3 10v4l12 5V5zM19 8l3-2M19 12h4M19 16l3 2" },
  { name: "bulwark",      family: "army",    changes: { perks: { armour: plus(0.22) } },
    icon: "M4 3h16v9c0 5-4 8-8 10-4-2-8-5-8-10zM4 9h16" },
  { name: "mending",      family: "army",    changes: { perks: { mending: plus(3) } },
    icon: "M5 19C3 9 10 4 21 3c0 11-5 18-14 16M3 21l11-11" },
  { name: "dread",        family: "army",    changes: { perks: { dread: plus(0.25) } },
    icon: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 8v8" },
  { name: "crusade",      family: "army",    needs: ["warCry", "bulwark"], changes: { perks: { might: plus(0.2), armour: plus(0.1), auraRadius: times(1.5) } },
    icon: "M12 2v20M8 17h8M4 11l8-9 8 9M2 20l3-4M22 20l-3-4" },
  { name: "recruiter",    family: "army",    changes: { perks: { recruits: plus(0.2) } },
    icon: "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2 21v-1a7 6 0 0114 0v1M19 6v7M15.5 9.5h7" },
  { name: "bowmen",       family: "army",    ranks: 2, changes: { perks: { archers: plus(1.5) } },
    icon: "M6 2c12 4 12 16 0 20zM2 12h20M19 9l3 3-3 3" },
  { name: "champions",    family: "army",    changes: { perks: { brutes: plus(0.4) } },
    icon: "M8 4h8v6H8zM12 10v12M5 3v8M19 3v8M5 7h3M16 7h3" },
  { name: "levy",         family: "army",    ranks: 2, changes: { perks: { levy: plus(0.05) } },
    icon: "M4 11l8-7 8 7M4 16l8-7 8 7M4 21l8-7 8 7" },
  { name: "lastRites",    family: "army",    changes: { perks: { lastRites: plus(2) } },
    icon: "M3 21h18M6 21V9a6 6 0 0112 0v12M12 17V9M9 12l3-3 3 3" },
  { name: "greatBanner",  family: "army",    changes: { banner: { radius: times(1.25), zone: times(1.4), seconds: plus(3) } },
    icon: "M12 2v20M4 4h16M6 4v12l6-3 6 3V4" },
  { name: "veterans",     family: "army",    changes: { summon: { squads: times(1.5) } },
    icon: "M12 10a5 5 0 100 10 5 5 0 000-10zM9 11L5 2h5l2 5 2-5h5l-4 9" },
  { name: "grandArmy",    family: "army",    changes: { stats: { retinue: times(1.5) }, line: { might: plus(0.2) } },
    icon: "M12 4h.1M8 11h.1M16 11h.1M4 18h.1M12 18h.1M20 18h.1M12 1L1 21h22z" },
] as const satisfies readonly Upgrade[];

export type UpgradeName = (typeof UPGRADES)[number]["name"];

export function upgradeId(name: UpgradeName): number {
  return UPGRADES.findIndex((upgrade) => upgrade.name === name);
}
