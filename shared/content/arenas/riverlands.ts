import { type Arena, SEVEN_LANES } from "./layout.ts";

// biome-ignore format: a table
export const riverlands: Arena = {
  // An island between two rivers, each with three bridges. Heroes shoot across, and armies must file over.
  threeLanes: {
    rocks: [[40, 16, 44, 19], [19, 15.5, 22, 18.5]],
    waters: [[29, 0, 33, 5], [29, 12.5, 33, 22.5]],
    kegs: [[35.5, 14], [26.5, 20]],
    boulders: [[36, 20.5], [40, 2.5]],
    lanes: [[17, 2, 48, 15], [17, 20, 48, 27]],
  },
  // The same two rivers, with a broad bridge for each lane.
  sevenLanes: {
    rocks: [[100, 22, 106, 26], [94, 46, 99, 50], [102, 70, 107, 74], [56, 46, 61, 50]],
    waters: [[72, 0, 79, 3], [72, 20, 79, 28], [72, 44, 79, 52], [72, 68, 79, 76]],
    kegs: [[110, 24], [103, 48], [111, 72], [83, 48]],
    boulders: [[112, 48], [92, 72]],
    lanes: SEVEN_LANES,
  },
};
