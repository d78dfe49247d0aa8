import { type Modifier, plus, times, type Upgrade } from "./upgrade.ts";

/** For a figure that some classes have from the start. They are not offered it. */
const gain =
  (figure: number): Modifier =>
  (value) =>
    value || figure;

/** An upgrade's place in this list is its id on the wire. */
// biome-ignore format: a table
export const UPGRADES = [
  { name: "splitShot",    family: "weapon",  ranks: 2, changes: { weapon: { shots: plus(1), power: times(0.65) } } },
  { name: "rapidFire",    family: "weapon",  ranks: 2, changes: { weapon: { cooldown: times(0.8) } } },
  { name: "heavyShot",    family: "weapon",  ranks: 2, changes: { weapon: { radius: times(1.3), power: times(1.15) } } },
  { name: "longShot",     family: "weapon",  changes: { weapon: { range: times(1.2), speed: times(1.3) } } },
  { name: "pierce",       family: "weapon",  changes: { weapon: { pierce: gain(0.8) } } },
  { name: "chain",        family: "weapon",  ranks: 2, changes: { weapon: { chain: plus(2) } } },
  { name: "explosive",    family: "weapon",  changes: { weapon: { splash: (splash) => Math.max(splash + 0.6, 1.7) } } },
  { name: "concussion",   family: "weapon",  changes: { weapon: { throwSpeed: gain(11) } } },
  { name: "kindling",     family: "weapon",  changes: { perks: { kindling: plus(1) } } },
  { name: "slayer",       family: "weapon",  changes: { weapon: { slaying: times(1.25) } } },
  { name: "blades",       family: "weapon",  ranks: 2, changes: { perks: { blades: plus(2) } } },
  { name: "stormBlades",  family: "weapon",  needs: ["blades", "chain"], changes: { perks: { blades: plus(1), bladeArcs: plus(2) } } },
  { name: "wildfire",     family: "weapon",  needs: ["kindling", "burningDash"], changes: { perks: { fire: times(1.7) } } },

  { name: "burningDash",  family: "body",    changes: { perks: { burningDash: plus(1) } } },
  { name: "thunderDash",  family: "body",    changes: { perks: { thunderDash: plus(1) } } },
  { name: "longDash",     family: "body",    changes: { dash: { seconds: times(1.4) } } },
  { name: "quickDash",    family: "body",    changes: { dash: { cooldown: times(0.7) } } },
  { name: "swiftness",    family: "body",    changes: { stats: { speed: times(1.15) } } },
  { name: "daredevil",    family: "body",    changes: { perks: { grazeSparks: plus(10) } } },
  { name: "vitality",     family: "body",    ranks: 2, changes: { stats: { health: plus(35) } } },
  { name: "leech",        family: "body",    changes: { perks: { leech: plus(2) } } },
  { name: "retaliation",  family: "body",    changes: { perks: { retaliation: plus(1) } } },
  { name: "medic",        family: "body",    changes: { perks: { reviveSpeed: times(2.5) }, stats: { health: plus(15) } } },

  { name: "focus",        family: "ability", changes: { skill: { cooldown: (seconds) => Math.min(seconds, Math.max(seconds * 0.7, 1)) } } },
  { name: "zeal",         family: "ability", ranks: 2, changes: { perks: { energyGain: plus(0.35) } } },
  { name: "mirrorShield", family: "ability", changes: { shield: { arc: () => Math.PI, power: times(1.6), seconds: plus(0.5) } } },
  { name: "earthquake",   family: "ability", changes: { leap: { radius: times(1.35), range: plus(3) } } },
  { name: "rampart",      family: "ability", changes: { wall: { pillars: plus(4), health: times(2) } } },
  { name: "meteorShower", family: "ability", changes: { meteor: { meteors: plus(2), radius: times(0.8) } } },
  { name: "stampede",     family: "ability", changes: { cavalry: { riders: plus(4) } } },

  { name: "warCry",       family: "army",    changes: { perks: { might: plus(0.3) } } },
  { name: "bulwark",      family: "army",    changes: { perks: { armour: plus(0.22) } } },
  { name: "mending",      family: "army",    changes: { perks: { mending: plus(3) } } },
  { name: "dread",        family: "army",    changes: { perks: { dread: plus(0.25) } } },
  { name: "crusade",      family: "army",    needs: ["warCry", "bulwark"], changes: { perks: { might: plus(0.2), armour: plus(0.1), auraRadius: times(1.5) } } },
  { name: "recruiter",    family: "army",    changes: { perks: { recruits: plus(0.2) } } },
  { name: "bowmen",       family: "army",    ranks: 2, changes: { perks: { archers: plus(1.5) } } },
  { name: "champions",    family: "army",    changes: { perks: { brutes: plus(0.4) } } },
  { name: "levy",         family: "army",    ranks: 2, changes: { perks: { levy: plus(0.05) } } },
  { name: "lastRites",    family: "army",    changes: { perks: { lastRites: plus(2) } } },
  { name: "greatBanner",  family: "army",    changes: { banner: { radius: times(1.25), zone: times(1.4), seconds: plus(3) } } },
  { name: "veterans",     family: "army",    changes: { summon: { squads: times(1.5) } } },
  { name: "grandArmy",    family: "army",    changes: { stats: { retinue: times(1.5) }, line: { might: plus(0.2) } } },
] as const satisfies readonly Upgrade[];

export type UpgradeName = (typeof UPGRADES)[number]["name"];

export function upgradeId(name: UpgradeName): number {
  return UPGRADES.findIndex((upgrade) => upgrade.name === name);
}
