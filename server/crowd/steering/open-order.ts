import type { Circle } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { Battlefield } from "../battlefield.ts";
import { setDirection } from "../navigation/flow-field.ts";
import { SMALL_RADIUS } from "../units.ts";

/** The gap that archers leave between them: room for a soldier. */
export const OPEN_ORDER_GAP = 2 * SMALL_RADIUS;
/** How hard a touching neighbour bends an archer's way, against 1 for the way itself. */
const SPREAD = 1.2;

const area: Circle = { x: 0.5, y: 0.5, radius: 0.5 };

/** Bends an archer's aim away from other archers. They then stop to shoot in a line that melee units can file through. */
export function keepOpenOrder({ units, grids }: Battlefield, id: number, aim: Vec): void {
  const { x, y, kind, radius, team } = units;
  const grid = grids[team[id]];
  area.x = x[id];
  area.y = y[id];
  area.radius = 2 * radius[id] + OPEN_ORDER_GAP;
  let sumX = aim.x;
  let sumY = aim.y;
  for (let index = grid.gather(area) - 1; index >= 0; index--) {
    const ally = grid.found[index];
    if (kind[ally] !== kind[id]) continue;
    const dx = x[ally] - area.x;
    const dy = y[ally] - area.y;
    const distance = Math.sqrt(dx * dx + dy * dy) + 1e-6;
    const push = (SPREAD * (area.radius - distance)) / OPEN_ORDER_GAP / distance;
    sumX -= dx * push;
    sumY -= dy * push;
  }
  // It gives up ground to the side, but never turns back for this.
  if (sumX * aim.x + sumY * aim.y > 0.2) setDirection(aim, sumX, sumY);
}
