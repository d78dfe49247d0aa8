import { distanceToSegment, type Rect } from "@nexusfall/shared/math/shapes";
import { distance, lerpVec, subtract, type Vec } from "@nexusfall/shared/math/vec";
import type { Scenario, UnitBlock } from "@nexusfall/shared/protocol/scenario";
import { outlineOf, radiusOf } from "./outlines.ts";

const ERASER_RADIUS = 0.5;
/** How near a unit's centre a click must be. A click in the gap that one has left reaches no neighbour. */
export const CLICK_REACH = 0.6;

type Segment = [from: Vec, to: Vec];

/** Some of a block's rows and columns, counted from 0. */
interface Part {
  row: number;
  column: number;
  rows: number;
  columns: number;
}

/** Takes away whatever starts under the stroke. A click on a unit takes that unit and nothing else. */
export function erase(scenario: Scenario, stroke: Vec[]): Scenario {
  const clicked = stroke.length === 1 ? unitStartingAt(scenario, stroke[0]) : null;
  if (clicked !== null) return eraseUnit(scenario, clicked);

  const segments = stroke.map((point, index): Segment => [stroke[index - 1] ?? point, point]);
  const spared = (outline: Rect): boolean => !segments.some((segment) => touches(segment, outline));
  const { walls, units, nexuses, heroes, props, boss } = scenario;
  return {
    ...scenario,
    walls: walls.filter(spared),
    units: units.flatMap((block) => eraseAlong(block, segments)),
    nexuses: nexuses.filter((nexus) => spared(outlineOf.nexus(nexus))),
    heroes: heroes.filter((hero) => spared(outlineOf.hero(hero))),
    ...(props && { props: props.filter((prop) => spared(outlineOf.prop(prop))) }),
    boss: boss && spared(outlineOf.boss(boss)) ? boss : null,
  };
}

/** Units take their ids block by block, and row by row. */
export function eraseUnit(scenario: Scenario, id: number): Scenario {
  let firstId = 0;
  const units = scenario.units.flatMap((block) => {
    const index = id - firstId;
    firstId += block.rows * block.columns;
    return without(block, (row, column) => row * block.columns + column === index);
  });
  return { ...scenario, units };
}

function unitStartingAt({ units }: Scenario, point: Vec): number | null {
  const gaps = units.flatMap((block) =>
    Array.from({ length: block.rows * block.columns }, (_, index) => {
      const start = placeIn(block, Math.floor(index / block.columns), index % block.columns);
      return distance(start, point) / Math.max(CLICK_REACH, radiusOf(block));
    }),
  );
  const least = Math.min(...gaps);
  return least <= 1 ? gaps.indexOf(least) : null;
}

function eraseAlong(block: UnitBlock, segments: Segment[]): UnitBlock[] {
  const reach = Math.max(radiusOf(block), ERASER_RADIUS);
  // Sorted into rows first, since a long stroke over thousands of units is redone at every move.
  const nearRow = Array.from({ length: block.rows }, (_, row) => {
    const outline = outlineOf.block(blockOf(block, { row, column: 0, rows: 1, columns: block.columns }));
    return segments.filter((segment) => touches(segment, outline));
  });
  return without(block, (row, column) =>
    nearRow[row].some((segment) => distanceToSegment(placeIn(block, row, column), ...segment) <= reach),
  );
}

/** What is left of a block, as smaller blocks: each row's unbroken runs, joined to like runs above them. */
function without(block: UnitBlock, isErased: (row: number, column: number) => boolean): UnitBlock[] {
  const parts: Part[] = [];
  for (let row = 0; row < block.rows; row++) {
    let column = 0;
    for (let end = 0; end <= block.columns; end++) {
      if (end < block.columns && !isErased(row, end)) continue;
      const columns = end - column;
      const above = parts.findLast(
        (part) => part.row + part.rows === row && part.column === column && part.columns === columns,
      );
      if (above) above.rows++;
      else if (columns > 0) parts.push({ row, column, rows: 1, columns });
      column = end + 1;
    }
  }
  const isWhole = parts[0]?.rows === block.rows && parts[0].columns === block.columns;
  return isWhole ? [block] : parts.map((part) => blockOf(block, part));
}

function blockOf(block: UnitBlock, { row, column, rows, columns }: Part): UnitBlock {
  const { x, y } = placeIn(block, row + (rows - 1) / 2, column + (columns - 1) / 2);
  // Rounded, to keep floating-point noise out of a saved file.
  return { ...block, x: Number(x.toFixed(6)), y: Number(y.toFixed(6)), rows, columns };
}

function placeIn({ x, y, rows, columns, spacing }: UnitBlock, row: number, column: number): Vec {
  return { x: x + (column - (columns - 1) / 2) * spacing, y: y + (row - (rows - 1) / 2) * spacing };
}

/** A separating-axis test against the rectangle grown by the eraser: on x, on y and across the segment. */
function touches([from, to]: Segment, rect: Rect): boolean {
  const half = { x: rect.width / 2 + ERASER_RADIUS, y: rect.height / 2 + ERASER_RADIUS };
  const along = subtract(to, from);
  const offset = subtract(lerpVec(from, to, 0.5), rect);
  return (
    Math.abs(offset.x) <= half.x + Math.abs(along.x) / 2 &&
    Math.abs(offset.y) <= half.y + Math.abs(along.y) / 2 &&
    Math.abs(along.x * offset.y - along.y * offset.x) <=
      half.x * Math.abs(along.y) + half.y * Math.abs(along.x)
  );
}
