import type { Terrain } from "@nexusfall/shared/content/terrain";
import { clamp } from "@nexusfall/shared/math/scalar";
import type { Rect } from "@nexusfall/shared/math/shapes";
import { distance, type Vec } from "@nexusfall/shared/math/vec";
import type { Units } from "../armies/units.ts";
import type { WorldParts } from "../state.ts";
import type { Boss } from "./entities.ts";

const CELL = 2;
/** A crowd this far off counts for half. */
const HALF_WORTH_AT = 100;

/** Its own units count too, for less, which draws it to where the armies meet. */
const OWN_WORTH = 0.5;

/** The patch of ground, of about this size, that holds the most of a boss's enemies. It is within `range`, and clear of the places that are `taken`. Null if there is none. */
export function thickestCrowd(
  boss: Boss,
  { units, terrain }: WorldParts<"units" | "terrain">,
  width: number,
  height: number,
  range = Infinity,
  taken: readonly Vec[] = [],
): Rect | null {
  const [columns, rows] = [terrain.width, terrain.height].map((side) => Math.ceil(side / CELL));
  const across = Math.min(Math.round(width / CELL), columns);
  const down = Math.min(Math.round(height / CELL), rows);
  // A summed-area table: each entry counts the units above and to the left of a corner.
  const sums = new Float32Array((columns + 1) * (rows + 1));
  const corner = (column: number, row: number): number => row * (columns + 1) + column;
  for (let id = 0; id < units.slots; id++) {
    if (!units.alive[id]) continue;
    const worth = units.team[id] === boss.team ? OWN_WORTH : 1;
    sums[corner(Math.floor(units.x[id] / CELL) + 1, Math.floor(units.y[id] / CELL) + 1)] += worth;
  }
  let best: Rect | null = null;
  let most = 0;
  for (let row = 1; row <= rows; row++) {
    for (let column = 1; column <= columns; column++) {
      sums[corner(column, row)] +=
        sums[corner(column - 1, row)] + sums[corner(column, row - 1)] - sums[corner(column - 1, row - 1)];
      const [left, top] = [column - across, row - down];
      if (left < 0 || top < 0) continue;
      const count =
        sums[corner(column, row)] -
        sums[corner(left, row)] -
        sums[corner(column, top)] +
        sums[corner(left, top)];
      if (count <= most) continue;
      const centre = { x: (left + across / 2) * CELL, y: (top + down / 2) * CELL };
      const worth = count / (1 + distance(boss, centre) / HALF_WORTH_AT);
      if (worth <= most || distance(boss, centre) > range) continue;
      if (taken.some((place) => distance(place, centre) < width)) continue;
      most = worth;
      best = { x: centre.x, y: centre.y, width: across * CELL, height: down * CELL };
    }
  }
  return best && centredOnUnits(best, units, terrain);
}

/** Many patches hold a thin column equally well. This one has it down its middle. */
function centredOnUnits(patch: Rect, { slots, alive, x, y }: Units, terrain: Terrain): Rect {
  const { width, height } = patch;
  const sum = { x: 0, y: 0, count: 0 };
  for (let id = 0; id < slots; id++) {
    if (!alive[id] || Math.abs(x[id] - patch.x) > width / 2 || Math.abs(y[id] - patch.y) > height / 2)
      continue;
    sum.x += x[id];
    sum.y += y[id];
    sum.count++;
  }
  return {
    x: clamp(sum.x / sum.count, width / 2, terrain.width - width / 2),
    y: sum.y / sum.count,
    width,
    height,
  };
}
