import type { HeroClass, Loadout } from "./hero-class.ts";
import { RANGER } from "./ranger.ts";

/** A class's place in this list is its id on the wire. */
const HERO_CLASSES: readonly HeroClass[] = [RANGER];

export const DEFAULT_CLASS_ID = HERO_CLASSES.indexOf(RANGER);

/** Both sides work out a hero's figures from what the state says of it, so they agree to the last digit. */
export function loadoutOf({ classId }: { classId: number }): Loadout {
  const { stats, abilities } = HERO_CLASSES[classId];
  return { stats, abilities };
}
