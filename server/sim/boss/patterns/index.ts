import type { World } from "../../world.ts";
import type { Boss } from "../boss.ts";
import type { Moves } from "../mover.ts";
import { orbitBarrage } from "./orbit-barrage.ts";
import { tripleCharge } from "./triple-charge.ts";

/** Every pattern by the name that scenarios use, in the order that a boss repeats them by default. */
export const PATTERNS = {
  orbit: orbitBarrage,
  charge: tripleCharge,
} satisfies Record<string, (boss: Boss, world: World) => Moves>;

export type PatternName = keyof typeof PATTERNS;
export const PATTERN_NAMES = Object.keys(PATTERNS) as PatternName[];
