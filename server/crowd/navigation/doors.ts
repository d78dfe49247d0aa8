import { clamp } from "@nexusfall/shared/math/scalar";
import { type Circle, circleAt } from "@nexusfall/shared/math/shapes";
import { add, lerpVec, normalize, scale, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { gapBetween, type Solid, solidRect } from "@nexusfall/shared/math/walls";
import type { Solids } from "./solids.ts";

/** A gap with more room to spare than this is wide enough for a cell's centre to find. */
const MAX_SLACK = 1;
/** From this far outside the end of a passage, a body can turn either way. */
const MOUTH = 0.2;
/** Bounds the work in a heap of small walls. */
const MAX_SOLIDS = 10;

/** The shortest line across the gap between two solids. */
export interface Gap {
  from: Vec;
  to: Vec;
}

/** The narrow gaps in and round one cell of 1 u, for a body of one radius. */
export interface Doors {
  /** The body in the middle of a door that it just fits through, if the cell holds one. */
  middle: Circle | null;
  tooNarrow: Gap[];
}

export function doorsAt(solids: Solids, column: number, row: number, radius: number): Doors {
  const doors: Doors = { middle: null, tooNarrow: [] };
  const centre = { x: column + 0.5, y: row + 0.5 };
  const range = radius + MAX_SLACK / 2;
  const cell = solidRect({ x: centre.x, y: centre.y, width: 1, height: 1 });
  const near = solids
    .around(centre, range)
    .map((solid) => ({ solid, gap: gapBetween(solid, cell) }))
    .filter(({ gap }) => gap <= range + radius)
    .sort((a, b) => a.gap - b.gap)
    .slice(0, MAX_SOLIDS)
    .map(({ solid }) => solid);
  for (const [index, solid] of near.entries()) {
    for (const other of [...near.slice(0, index), ...solids.edges]) {
      const width = gapBetween(solid, other);
      if (width <= 0 || width > 2 * radius + MAX_SLACK) continue;
      if (width < 2 * radius) {
        doors.tooNarrow.push(gapOf(solid, other, centre, 0));
        continue;
      }
      const { from, to } = gapOf(solid, other, centre, MOUTH);
      const body = circleAt(lerpVec(from, to, 0.5), radius);
      if (Math.floor(body.x) === column && Math.floor(body.y) === row && solids.fits(body))
        doors.middle ??= body;
    }
  }
  return doors;
}

export function leadsThrough(gaps: readonly Gap[], from: Vec, to: Vec): boolean {
  for (const gap of gaps) {
    const partsPoints = sideOf(gap.from, gap.to, from) !== sideOf(gap.from, gap.to, to);
    if (partsPoints && sideOf(from, to, gap.from) !== sideOf(from, to, gap.to)) return true;
  }
  return false;
}

function sideOf(from: Vec, to: Vec, point: Vec): boolean {
  return (to.x - from.x) * (point.y - from.y) > (to.y - from.y) * (point.x - from.x);
}

/** Along a passage there are many such lines, and this is the one for the cell with a centre. */
function gapOf(a: Solid, b: Solid, centre: Vec, mouth: number): Gap {
  const [fromX, toX] = nearestEnds(a.x, a.halfWidth, b.x, b.halfWidth, centre.x, mouth);
  const [fromY, toY] = nearestEnds(a.y, a.halfHeight, b.y, b.halfHeight, centre.y, mouth);
  const [from, to] = [
    { x: fromX, y: fromY },
    { x: toX, y: toY },
  ];
  const across = normalize(subtract(to, from));
  return { from: add(from, scale(across, a.rounding)), to: add(to, scale(across, -b.rounding)) };
}

/**
 * The nearest points of two spans along one axis. Where they overlap they form a passage, and both points
 * are at its mouth, if the cell holds just one, or else as near to the cell's centre as they can be.
 */
function nearestEnds(
  a: number,
  halfA: number,
  b: number,
  halfB: number,
  centre: number,
  mouth: number,
): [number, number] {
  const low = Math.max(a - halfA, b - halfB);
  const high = Math.min(a + halfA, b + halfB);
  if (low > high) return a < b ? [high, low] : [low, high];
  const mouths = [low - mouth, high + mouth].filter((end) => Math.abs(end - centre) < 0.5);
  const along = mouths.length === 1 && high - low > 1 ? mouths[0] : clamp(centre, low, high);
  return [along, along];
}
