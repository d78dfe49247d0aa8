import { type Arena, SEVEN_LANES } from "./layout.ts";

// biome-ignore format: a table
export const causeway: Arena = {
  // A paved road between two ruined parapets, each with a gatehouse, a tower and three breaches.
  threeLanes: {
    rocks: [
      [19, 15, 23, 20], [23, 16.5, 30, 18.5],
      [35, 16.5, 41, 18.5], [41, 15, 44, 20],
      [24, 0, 34, 1.5], [27, 1.5, 31, 2.5],
      [43, 0, 48, 1.5],
    ],
    kegs: [[38, 14.5], [27, 20.5]],
    boulders: [[37, 4]],
    lanes: [[17, 3, 48, 15], [17, 20, 48, 27]],
  },
  // Seven roads through a ruined city. Its walls end short of the middle, where the front runs unbroken.
  sevenLanes: {
    rocks: [
      [66, 22, 72, 26], [72, 23, 84, 25], [94, 23, 102, 25], [102, 22, 106, 26],
      [54, 46, 60, 50], [60, 47, 70, 49], [80, 47, 92, 49], [92, 46, 97, 50],
      [46, 70, 53, 74], [53, 71, 64, 73], [74, 71, 82, 73], [82, 70, 87, 74], [100, 70, 105, 74],
      [74, 0, 92, 1.5], [110, 0, 120, 1.5],
    ],
    kegs: [[109, 24], [100, 48], [108, 72], [88, 24]],
    boulders: [[112, 48], [94, 72]],
    lanes: SEVEN_LANES,
  },
};
