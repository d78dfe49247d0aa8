import type { CrowdData } from "../crowd-data.ts";
import type { ProposedSteps } from "./proposed-steps.ts";

/** The tie-break for agents on one spot. The exact one in shared/math would change every seeded battle. */
export const GOLDEN_ANGLE = 2.399963;
/** More than fit in a cell side by side. */
const PILE = 6;

/** Deep in a pile the pushes cancel out, so there each agent walks out on a bearing of its own. */
export function scatterPiles({ agents, grids, standard, tickRate }: CrowdData, steps: ProposedSteps): void {
  const { overlapping, team } = agents;
  const { movers, count, x, y } = steps;
  const stride = standard.speed / tickRate;
  for (let index = 0; index < count; index++) {
    const id = movers[index];
    if (!overlapping[id] || grids[team[id]].crowdingOf(id) < PILE) continue;
    const share = 0.3 + 0.7 * ((id * Math.SQRT2) % 1);
    x[id] = agents.x[id] + share * stride * Math.cos(id * GOLDEN_ANGLE);
    y[id] = agents.y[id] + share * stride * Math.sin(id * GOLDEN_ANGLE);
  }
}
