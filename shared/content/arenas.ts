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

const WIDTH = 96;
const HEIGHT = 54;
const NEXUS = { x: 10, radius: 2.5 };
const SCALES: Record<SizeName, number> = { skirmish: 1, battle: 1, war: 1.75 };

// biome-ignore format: a table
const LAYOUTS: Record<ArenaName, Layout> = {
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
};

/** A span and its mirror image, or one long span where the two meet in the middle. */
function mirrorSpan(low: number, high: number, size: number): [number, number][] {
  if (high === size / 2) return [[low, size - low]];
  return [
    [low, high],
    [size - high, size - low],
  ];
}

function mirrorBoxes(boxes: readonly Box[], scale: number): Rect[] {
  return boxes.flatMap(([left, top, right, bottom]) =>
    mirrorSpan(left, right, WIDTH).flatMap(([x0, x1]) =>
      mirrorSpan(top, bottom, HEIGHT).map(([y0, y1]) => ({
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
  const scale = SCALES[size];
  const width = WIDTH * scale;
  const height = HEIGHT * scale;
  const nexus = { y: height / 2, radius: NEXUS.radius };
  return {
    width,
    height,
    walls: mirrorBoxes(LAYOUTS[arena].rocks, scale),
    nexuses: [
      { ...nexus, team: BLUE, x: NEXUS.x * scale },
      { ...nexus, team: RED, x: width - NEXUS.x * scale },
    ],
    lanes: mirrorBoxes(LAYOUTS[arena].lanes, scale).sort((a, b) => a.y - b.y),
  };
}
