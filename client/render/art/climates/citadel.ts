import { HOUSES } from "../buildings.ts";
import type { Climate } from "../climate.ts";
import { DISC } from "../marks.ts";
import { SNOWY_PINES } from "../plants.ts";
import { SNOWY_STONES } from "../stones.ts";

export const climate: Climate = {
  soil: [0.46, 0.52, 0.66],
  road: [0.39, 0.37, 0.43],
  roads: 1.15,
  paved: 0.42,
  isFortified: true,
  stones: SNOWY_STONES,
  trees: [...SNOWY_PINES, ...SNOWY_PINES, ...HOUSES],
  bushes: SNOWY_STONES.boulders,
  tufts: [],
  weather: { sprite: DISC, colour: 0xb8c4dc, size: 0.06, x: -0.6, y: 1.6 },
};
