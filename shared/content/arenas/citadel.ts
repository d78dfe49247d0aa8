import { type Arena, SEVEN_LANES } from "./layout.ts";

// biome-ignore format: a table
export const citadel: Arena = {
  // Two walled towns. The outer gates of both shut, then the middle ones, and the armies go round by the others.
  threeLanes: {
    rocks: [[28, 0, 31, 2], [28, 14, 31, 20], [26.5, 14.5, 32.5, 19.5], [42, 15.5, 45, 18.5]],
    gates: [[[28.5, 2, 30.5, 14]], [[28.5, 20, 30.5, 27]]],
    kegs: [[35, 15], [24, 19]],
    boulders: [[38, 19.5], [39, 2.5]],
    lanes: [[17, 2, 48, 14], [17, 20, 48, 27]],
  },
  // Each wall has a gate for every lane, and every other one shuts at a time.
  sevenLanes: {
    rocks: [[72, 0, 76, 2], [72, 22, 76, 26], [72, 46, 76, 50], [72, 70, 76, 74], [100, 22, 105, 26], [102, 70, 107, 74]],
    gates: [[[73, 2, 75, 22], [73, 50, 75, 70]], [[73, 26, 75, 46], [73, 74, 75, 84]]],
    kegs: [[109, 24], [103, 48], [111, 72], [80, 48]],
    boulders: [[112, 48], [92, 72]],
    lanes: SEVEN_LANES,
  },
};
