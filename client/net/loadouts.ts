import type { Loadout } from "@nexusfall/shared/content/heroes/hero-class";
import { loadoutOf } from "@nexusfall/shared/content/heroes/loadout";
import type { HeroState } from "@nexusfall/shared/protocol/hero-state";

const known = new WeakMap<object, { key: string; loadout: Loadout }>();

/** A hero's figures. They are asked for in every frame, and worked out only when its class or its build changes. */
export function loadoutIn(hero: Pick<HeroState, "classId" | "build">): Loadout {
  const build = [...hero.build];
  const key = `${hero.classId}:${build}`;
  const entry = known.get(hero);
  if (entry?.key === key) return entry.loadout;
  const loadout = loadoutOf(hero.classId, build);
  known.set(hero, { key, loadout });
  return loadout;
}
