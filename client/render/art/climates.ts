import { type ArenaName, DEFAULT_SETUP } from "@nexusfall/shared/content/match";
import type { Terrain } from "@nexusfall/shared/content/terrain";
import type { AtlasSprite } from "../gpu/atlas.ts";
import { HOUSES } from "./buildings.ts";
import { DISC, SHARD, STAR } from "./marks.ts";
import { BROADLEAVES, BUSHES, DEAD_TREES, PINES, SNOWY_PINES, TUFTS } from "./plants.ts";
import { BASALT, MOSSY_STONES, SNOWY_STONES, type Stones } from "./stones.ts";

type Shade = readonly [red: number, green: number, blue: number];

/** How an arena looks. Its ground must be darker than the blue army and lighter than the red. */
export interface Climate {
  soil: Shade;
  road: Shade;
  /** How much is paved, from 0 to 1: along the lanes, and everywhere else. */
  roads: number;
  paved: number;
  stones: Stones;
  /** What stands outside the arena, what fringes it, and what grows in it. */
  trees: readonly AtlasSprite[];
  bushes: readonly AtlasSprite[];
  tufts: readonly AtlasSprite[];
  /** Lava lies round it, and glows in its cracks. */
  isVolcanic?: boolean;
  /** Its walls are kept up, with battlements. */
  isFortified?: boolean;
  /** What drifts on the air, and how fast. */
  weather?: { sprite: AtlasSprite; colour: number; size: number; x: number; y: number };
}

// biome-ignore format: a table
const CLIMATES: Record<ArenaName, Climate> = {
  causeway: {
    soil: [0.24, 0.41, 0.3], road: [0.39, 0.41, 0.47], roads: 0.88, paved: 0,
    stones: MOSSY_STONES, trees: PINES, bushes: BUSHES, tufts: TUFTS,
  },
  caldera: {
    soil: [0.46, 0.37, 0.32], road: [0.38, 0.32, 0.33], roads: 0.7, paved: 0.3, isVolcanic: true,
    stones: BASALT, trees: [...DEAD_TREES, ...BASALT.columns], bushes: BASALT.boulders, tufts: [],
    weather: { sprite: STAR, colour: 0xf09040, size: 0.13, x: 0.7, y: -1.1 },
  },
  riverlands: {
    soil: [0.35, 0.47, 0.21], road: [0.5, 0.43, 0.32], roads: 0.66, paved: 0,
    stones: MOSSY_STONES, trees: BROADLEAVES, bushes: BUSHES, tufts: TUFTS,
    weather: { sprite: SHARD, colour: 0xc88c34, size: 0.13, x: 1.5, y: 0.7 },
  },
  citadel: {
    soil: [0.46, 0.52, 0.66], road: [0.39, 0.37, 0.43], roads: 1.15, paved: 0.42, isFortified: true,
    stones: SNOWY_STONES, trees: [...SNOWY_PINES, ...SNOWY_PINES, ...HOUSES], bushes: SNOWY_STONES.boulders, tufts: [],
    weather: { sprite: DISC, colour: 0xb8c4dc, size: 0.06, x: -0.6, y: 1.6 },
  },
};

export function climateOf({ arena = DEFAULT_SETUP.arena }: Terrain): Climate {
  return CLIMATES[arena];
}

/** A terrain has one liquid, and water comes first. */
export function hasLava(terrain: Terrain): boolean {
  return climateOf(terrain).isVolcanic === true && !terrain.waters?.length;
}
