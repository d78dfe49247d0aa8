import type { AtlasSprite } from "../gpu/atlas.ts";
import type { Stones } from "./stones.ts";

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
