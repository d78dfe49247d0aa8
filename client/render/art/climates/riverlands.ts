import type { Climate } from "../climate.ts";
import { SHARD } from "../marks.ts";
import { BROADLEAVES, BUSHES, TUFTS } from "../plants.ts";
import { MOSSY_STONES } from "../stones.ts";

export const climate: Climate = {
  soil: [0.35, 0.47, 0.21],
  road: [0.5, 0.43, 0.32],
  roads: 0.66,
  paved: 0,
  stones: MOSSY_STONES,
  trees: BROADLEAVES,
  bushes: BUSHES,
  tufts: TUFTS,
  weather: { sprite: SHARD, colour: 0xc88c34, size: 0.13, x: 1.5, y: 0.7 },
};
