export type Box = readonly [left: number, top: number, right: number, bottom: number];
export type Spot = readonly [x: number, y: number];

/** The top left quarter of an arena. The rest is its mirror image, so neither side has the better ground. */
export interface Layout {
  rocks: readonly Box[];
  waters?: readonly Box[];
  /** In groups that take turns to shut. */
  gates?: readonly (readonly Box[])[];
  /** Each spot has a stack of kegs, or one boulder. */
  kegs: readonly Spot[];
  boulders: readonly Spot[];
  lanes: readonly Box[];
}

/** An arena is laid out twice: 96 by 54 with three lanes, and for a legion 240 by 168 with seven. */
export type Arena = Record<"threeLanes" | "sevenLanes", Layout>;

export const SEVEN_LANES: readonly Box[] = [
  [60, 2, 120, 22],
  [52, 26, 120, 46],
  [46, 50, 120, 70],
  [46, 74, 120, 84],
];
