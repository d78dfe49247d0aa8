import type { Battlefield } from "../battlefield.ts";
import type { Strides } from "./strides.ts";

/** Its multiples spread evenly round the circle, which makes it the tie-break for units on one spot. */
export const GOLDEN_ANGLE = 2.399963;
/** More than fit in a cell side by side. */
const PILE = 6;

/** Deep in a pile the pushes cancel out, so there each unit walks out on a bearing of its own. */
export function scatterPiles({ units, grids }: Battlefield, strides: Strides): void {
  const { tangled, team } = units;
  const { movers, count, x, y, longestWalk } = strides;
  for (let index = 0; index < count; index++) {
    const id = movers[index];
    if (!tangled[id] || grids[team[id]].crowdingOf(id) < PILE) continue;
    const share = 0.3 + 0.7 * ((id * Math.SQRT2) % 1);
    x[id] = units.x[id] + share * longestWalk * Math.cos(id * GOLDEN_ANGLE);
    y[id] = units.y[id] + share * longestWalk * Math.sin(id * GOLDEN_ANGLE);
  }
}
