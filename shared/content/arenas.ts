import type { Rect } from "../math/shapes.ts";
import type { Arena, Box, Spot } from "./arenas/layout.ts";
import { ARENAS } from "./arenas/list.ts";
import type { ArenaName, SizeName } from "./match.ts";
import type { PropKindName } from "./props.ts";
import { BLUE, RED } from "./teams.ts";
import type { PropSite, Terrain, TimedWall } from "./terrain.ts";

/** A size of ground. */
interface Field {
  layout: keyof Arena;
  width: number;
  height: number;
  /** How far a nexus stands from its end. */
  nexusDepth: number;
  /** What all of these are multiplied by. */
  scale: number;
}

const THREE_LANES: Field = { layout: "threeLanes", width: 96, height: 54, nexusDepth: 10, scale: 1 };

const FIELDS: Record<SizeName, Field> = {
  skirmish: THREE_LANES,
  battle: THREE_LANES,
  war: { ...THREE_LANES, scale: 1.75 },
  // A front kills only so many a second for its length, so a legion needs a broad field more than a long one.
  legion: { layout: "sevenLanes", width: 240, height: 168, nexusDepth: 36, scale: 1 },
};

const NEXUS_RADIUS = 2.5;
/** Each group of gates has a turn of this many seconds, and is shut for the last `shut` of it. */
const GATES = { turn: 32, shut: 18 };
/** From its spot, the place of each keg in a stack. */
const KEG_STACK: readonly Spot[] = [
  [-0.55, 0],
  [0.55, 0],
  [0, -0.95],
];

/** A span and its mirror image, or one long span where the two meet in the middle. */
function mirrorSpan(low: number, high: number, size: number): [number, number][] {
  if (high === size / 2) return [[low, size - low]];
  return [
    [low, high],
    [size - high, size - low],
  ];
}

function mirrorBoxes(boxes: readonly Box[], field: Field): Rect[] {
  const { scale } = field;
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

function mirrorProps(
  kind: PropKindName,
  spots: readonly Spot[],
  stack: readonly Spot[],
  field: Field,
): PropSite[] {
  const { scale } = field;
  const boxes = spots.flatMap(([x, y]) =>
    stack.map(
      ([right, down]): Box => [x + right / scale, y + down / scale, x + right / scale, y + down / scale],
    ),
  );
  return mirrorBoxes(boxes, field).map(({ x, y }) => ({ kind, x, y }));
}

function mirrorGates(groups: readonly (readonly Box[])[], field: Field): TimedWall[] {
  return groups.flatMap((group, turn) => {
    const until = (turn + 1) * GATES.turn;
    const timing = { from: until - GATES.shut, until, period: groups.length * GATES.turn };
    return mirrorBoxes(group, field).map((gate) => ({ ...gate, ...timing }));
  });
}

/** Blue holds the left end. Nexuses are listed by team, and lanes from top to bottom. */
export function arenaTerrain(arena: ArenaName, size: SizeName): Terrain {
  const field = FIELDS[size];
  const { rocks, waters = [], gates = [], kegs, boulders, lanes } = ARENAS[arena][field.layout];
  const width = field.width * field.scale;
  const height = field.height * field.scale;
  const nexus = { y: height / 2, radius: NEXUS_RADIUS };
  return {
    arena,
    width,
    height,
    walls: mirrorBoxes(rocks, field),
    waters: mirrorBoxes(waters, field),
    timedWalls: mirrorGates(gates, field),
    props: [
      ...mirrorProps("keg", kegs, KEG_STACK, field),
      ...mirrorProps("boulder", boulders, [[0, 0]], field),
    ],
    nexuses: [
      { ...nexus, team: BLUE, x: field.nexusDepth * field.scale },
      { ...nexus, team: RED, x: width - field.nexusDepth * field.scale },
    ],
    lanes: mirrorBoxes(lanes, field).sort((a, b) => a.y - b.y),
  };
}
