import type { HeroClass } from "./hero-class.ts";
import { KNIGHT } from "./knight.ts";
import { MAGE } from "./mage.ts";
import { MARSHAL } from "./marshal.ts";
import { RANGER } from "./ranger.ts";

/** A class's place in this list is its id on the wire. */
export const HERO_CLASSES = [RANGER, KNIGHT, MAGE, MARSHAL] as const satisfies readonly HeroClass[];

export type ClassName = (typeof HERO_CLASSES)[number]["name"];
export const CLASS_NAMES = HERO_CLASSES.map(({ name }) => name);
export const DEFAULT_CLASS: ClassName = "ranger";

export function classId(name: ClassName): number {
  return CLASS_NAMES.indexOf(name);
}
