import { type Arena, SEVEN_LANES } from "./layout.ts";

// biome-ignore format: a table
export const caldera: Arena = {
  // A round crater with four gates. The outer lanes skirt its rim.
  threeLanes: {
    rocks: [
      [37, 12.5, 44, 15], [33, 14, 39, 17], [30.5, 16, 35, 19], [29, 18, 32.5, 21],
      [18, 14, 23, 17], [20, 16, 24, 18.5],
      [20, 0, 28, 1],
    ],
    kegs: [[40, 18.5], [27, 13]],
    boulders: [[35, 21.5], [41, 2.5]],
    lanes: [[17, 1, 48, 12.5], [17, 21, 48, 27]],
  },
  // A crater wide enough for five lanes, with a gate for each. Two more skirt its rim.
  sevenLanes: {
    rocks: [
      [104, 22, 114, 25], [95, 23, 106, 26], [88, 24.5, 97, 28],
      [69, 43, 75, 46.5], [65, 45.5, 72, 50], [63, 49, 67.5, 53],
      [56, 67, 60.5, 72], [54.5, 71, 59, 76],
      [99, 70, 104, 73], [102, 71.5, 107, 74],
      [60, 0, 76, 1.5],
    ],
    kegs: [[108, 28], [104, 48], [110, 72], [80, 48]],
    boulders: [[112, 48], [92, 72]],
    lanes: SEVEN_LANES,
  },
};
