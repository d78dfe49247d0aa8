import type { Climate } from "../climate.ts";
import { STAR } from "../marks.ts";
import { DEAD_TREES } from "../plants.ts";
import { BASALT } from "../stones.ts";

export const climate: Climate = {
  soil: [0.46, 0.37, 0.32],
  road: [0.38, 0.32, 0.33],
  roads: 0.7,
  paved: 0.3,
  isVolcanic: true,
  stones: BASALT,
  trees: [...DEAD_TREES, ...BASALT.columns],
  bushes: BASALT.boulders,
  tufts: [],
  weather: { sprite: STAR, colour: 0xf09040, size: 0.13, x: 0.7, y: -1.1 },
};
