import { abilityOf, type EffectName } from "./abilities.ts";
import { HERO_CLASSES } from "./classes.ts";
import type { HeroClass, Loadout } from "./hero-class.ts";
import { NO_PERKS } from "./perks.ts";
import type { Changes, Modifier, Upgrade } from "./upgrade.ts";
import { UPGRADES } from "./upgrades.ts";

/** The ids of a hero's upgrades, in the order taken. One of several ranks is there once for each. */
export type Build = readonly number[];

type Figures = Record<string, number>;

/** Both sides work out a hero's figures from its class and its build, so they agree to the last digit. */
export function loadoutOf(classId: number, build: Build = []): Loadout {
  const { stats, abilities }: HeroClass = HERO_CLASSES[classId];
  const { weapon, dash, skill, ultimate } = abilities;
  const loadout: Loadout = {
    stats: { ...stats },
    abilities: { weapon: { ...weapon }, dash: { ...dash }, skill: { ...skill }, ultimate: { ...ultimate } },
    perks: { ...NO_PERKS },
  };
  for (const id of build) {
    for (const [part, figure, modify] of editsOf(loadout, UPGRADES[id])) {
      if (part) part[figure] = modify(part[figure]);
    }
  }
  return loadout;
}

/** The ids of the upgrades that a hero could be offered next. */
export function openUpgrades(classId: number, build: Build): number[] {
  const loadout = loadoutOf(classId, build);
  const names: string[] = build.map((id) => UPGRADES[id].name);
  const isOpen = (upgrade: Upgrade): boolean => {
    const edits = editsOf(loadout, upgrade);
    return (
      names.filter((name) => name === upgrade.name).length < (upgrade.ranks ?? 1) &&
      (upgrade.needs ?? []).every((name) => names.includes(name)) &&
      edits.every(([part]) => part) &&
      edits.some(([part, figure, modify]) => part && modify(part[figure]) !== part[figure])
    );
  };
  return UPGRADES.flatMap((upgrade, id) => (isOpen(upgrade) ? [id] : []));
}

/** What is left of a build in another class. */
export function buildFor(classId: number, build: Build): Build {
  const kept: number[] = [];
  for (const id of build) if (openUpgrades(classId, kept).includes(id)) kept.push(id);
  return kept;
}

function editsOf(loadout: Loadout, { changes }: Upgrade): [Figures | undefined, string, Modifier][] {
  return Object.entries(changes).flatMap(([name, change]) =>
    Object.entries<Modifier>(change).map(([figure, modify]): [Figures | undefined, string, Modifier] => [
      partOf(loadout, name as keyof Changes) as Figures | undefined,
      figure,
      modify,
    ]),
  );
}

function partOf(loadout: Loadout, name: keyof Changes): unknown {
  if (name === "stats" || name === "perks") return loadout[name];
  if (name === "weapon" || name === "dash" || name === "skill") return loadout.abilities[name];
  return abilityOf(loadout, name satisfies EffectName);
}
