import type { Climate } from "../climate.ts";
import { BUSHES, PINES, TUFTS } from "../plants.ts";
import { MOSSY_STONES } from "../stones.ts";

export const climate: Climate = {
  soil: [0.24, 0.41, 0.3],
  road: [0.39, 0.41, 0.47],
  roads: 0.88,
  paved: 0,
  stones: MOSSY_STONES,
  trees: PINES,
  bushes: BUSHES,
  tufts: TUFTS,
};
