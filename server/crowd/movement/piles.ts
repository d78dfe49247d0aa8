import { GOLDEN_ANGLE } from "@nexusfall/shared/math/angle";
import type { CrowdData } from "../crowd-data.ts";
import type { ProposedSteps } from "./proposed-steps.ts";

/** More than fit in a cell side by side. */
const PILE = 6;

/** Deep in a pile the pushes cancel out, so there each agent walks out on a bearing of its own. */
export function scatterPiles(
  { agents, grids, standard, tickRate }: CrowdData,
  steps: ProposedSteps,
  { ids, count }: { ids: Int32Array; count: number },
): void {
  const { x, y, overlapping, team } = agents;
  const { fromX, fromY } = steps;
  const stride = standard.speed / tickRate;
  for (let index = 0; index < count; index++) {
    const id = ids[index];
    if (!overlapping[id]) continue;
    overlapping[id]--;
    if (!overlapping[id] || grids[team[id]].crowdingAt(fromX[id], fromY[id]) < PILE) continue;
    const share = 0.3 + 0.7 * ((id * Math.SQRT2) % 1);
    x[id] = fromX[id] + share * stride * Math.cos(id * GOLDEN_ANGLE);
    y[id] = fromY[id] + share * stride * Math.sin(id * GOLDEN_ANGLE);
  }
}
