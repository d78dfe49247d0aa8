import type { Rect } from "../math/shapes.ts";
import type { ArenaName, SizeName } from "./match.ts";
import { BLUE, RED } from "./teams.ts";
import type { Terrain } from "./terrain.ts";

type Box = readonly [left: number, top: number, right: number, bottom: number];

/** The top left quarter of an arena. The rest is its mirror image, so neither side has the better ground. */
interface Layout {
  rocks: readonly Box[];
  lanes: readonly Box[];
}

/** A size of ground, with a layout for each arena. */
interface Field {
  width: number;
  height: number;
  /** How far a nexus stands from its end. */
  nexusDepth: number;
  layouts: Record<ArenaName, Layout>;
}

const NEXUS_RADIUS = 2.5;

// biome-ignore format: a table
const THREE_LANES: Field = {
  width: 96,
  height: 54,
  nexusDepth: 10,
  layouts: {
    // A paved road between two ruined parapets, each with a gatehouse, a tower and three breaches.
    causeway: {
      rocks: [
        [19, 15, 23, 20], [23, 16.5, 30, 18.5],
        [35, 16.5, 41, 18.5], [41, 15, 44, 20],
        [24, 0, 34, 1.5], [27, 1.5, 31, 2.5],
        [43, 0, 48, 1.5],
      ],
      lanes: [[17, 3, 48, 15], [17, 20, 48, 27]],
    },
    // A round crater with four gates. The outer lanes skirt its rim.
    caldera: {
      rocks: [
        [37, 12.5, 44, 15], [33, 14, 39, 17], [30.5, 16, 35, 19], [29, 18, 32.5, 21],
        [18, 14, 23, 17], [20, 16, 24, 18.5],
        [20, 0, 28, 1],
      ],
      lanes: [[17, 1, 48, 12.5], [17, 21, 48, 27]],
    },
  },
};

// A front kills only so many a second for its length, so a legion needs a broad field more than a long one.
// biome-ignore format: a table
const SEVEN_LANES: Field = {
  width: 240,
  height: 168,
  nexusDepth: 36,
  layouts: {
    // Seven roads through a ruined city. Its walls end short of the middle, where the front runs unbroken.
    causeway: {
      rocks: [
        [66, 22, 72, 26], [72, 23, 84, 25], [94, 23, 102, 25], [102, 22, 106, 26],
        [54, 46, 60, 50], [60, 47, 70, 49], [80, 47, 92, 49], [92, 46, 97, 50],
        [46, 70, 53, 74], [53, 71, 64, 73], [74, 71, 82, 73], [82, 70, 87, 74], [100, 70, 105, 74],
        [74, 0, 92, 1.5], [110, 0, 120, 1.5],
      ],
      lanes: [[60, 2, 120, 22], [52, 26, 120, 46], [46, 50, 120, 70], [46, 74, 120, 84]],
    },
    // A crater wide enough for five lanes, with a gate for each. Two more skirt its rim.
    caldera: {
      rocks: [
        [104, 22, 114, 25], [95, 23, 106, 26], [88, 24.5, 97, 28],
        [69, 43, 75, 46.5], [65, 45.5, 72, 50], [63, 49, 67.5, 53],
        [56, 67, 60.5, 72], [54.5, 71, 59, 76],
        [99, 70, 104, 73], [102, 71.5, 107, 74],
        [60, 0, 76, 1.5],
      ],
      lanes: [[60, 2, 120, 22], [52, 26, 120, 46], [46, 50, 120, 70], [46, 74, 120, 84]],
    },
  },
};

const FIELDS: Record<SizeName, { field: Field; scale: number }> = {
  skirmish: { field: THREE_LANES, scale: 1 },
  battle: { field: THREE_LANES, scale: 1 },
  war: { field: THREE_LANES, scale: 1.75 },
  legion: { field: SEVEN_LANES, scale: 1 },
};

/** A span and its mirror image, or one long span where the two meet in the middle. */
function mirrorSpan(low: number, high: number, size: number): [number, number][] {
  if (high === size / 2) return [[low, size - low]];
  return [
    [low, high],
    [size - high, size - low],
  ];
}

function mirrorBoxes(boxes: readonly Box[], field: Field, scale: number): Rect[] {
  return boxes.flatMap(([left, top, right, bottom]) =>
    mirrorSpan(left, right, field.width).flatMap(([x0, x1]) =>
      mirrorSpan(top, bottom, field.height).map(([y0, y1]) => ({
        x: ((x0 + x1) / 2) * scale,
        y: ((y0 + y1) / 2) * scale,
        width: (x1 - x0) * scale,
        height: (y1 - y0) * scale,
      })),
    ),
  );
}

/** Blue holds the left end. Nexuses are listed by team, and lanes from top to bottom. */
export function arenaTerrain(arena: ArenaName, size: SizeName): Terrain {
  const { field, scale } = FIELDS[size];
  const { rocks, lanes } = field.layouts[arena];
  const width = field.width * scale;
  const height = field.height * scale;
  const nexus = { y: height / 2, radius: NEXUS_RADIUS };
  return {
    width,
    height,
    walls: mirrorBoxes(rocks, field, scale),
    nexuses: [
      { ...nexus, team: BLUE, x: field.nexusDepth * scale },
      { ...nexus, team: RED, x: width - field.nexusDepth * scale },
    ],
    lanes: mirrorBoxes(lanes, field, scale).sort((a, b) => a.y - b.y),
  };
}
