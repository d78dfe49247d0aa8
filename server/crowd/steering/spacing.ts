import { scratchCircle } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { CrowdData } from "../crowd-data.ts";
import { setDirection } from "../navigation/flow-field.ts";

/** How hard a touching neighbour bends an agent's way, against 1 for the way itself. */
const SPREAD = 1.2;

const area = scratchCircle();

/** Bends an agent's aim away from others of its kind, to leave room for a standard agent between them. */
export function keepSpacing({ agents, grids, standard }: CrowdData, id: number, aim: Vec): void {
  const { x, y, kind, radius, team } = agents;
  const grid = grids[team[id]];
  const gap = 2 * standard.radius;
  area.x = x[id];
  area.y = y[id];
  area.radius = 2 * radius[id] + gap;
  let sumX = aim.x;
  let sumY = aim.y;
  for (let index = grid.gather(area) - 1; index >= 0; index--) {
    const ally = grid.found[index];
    if (kind[ally] !== kind[id]) continue;
    const dx = x[ally] - area.x;
    const dy = y[ally] - area.y;
    const distance = Math.sqrt(dx * dx + dy * dy) + 1e-6;
    const push = (SPREAD * (area.radius - distance)) / gap / distance;
    sumX -= dx * push;
    sumY -= dy * push;
  }
  // It gives up ground to the side, but never turns back for this.
  if (sumX * aim.x + sumY * aim.y > 0.2) setDirection(aim, sumX, sumY);
}
