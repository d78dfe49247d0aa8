import { scratchCircle } from "@nexusfall/shared/math/shapes";
import { overlaps, type Solid } from "@nexusfall/shared/math/walls";
import { type AgentKind, type Agents, ANCHORED } from "../agents.ts";
import type { CrowdData } from "../crowd-data.ts";
import type { AgentGrid } from "../grid.ts";
import { cellsNear } from "./cells.ts";
import type { Wavefront } from "./wavefront.ts";

/** How long a detour it is worth to avoid one cell of each. */
const HELD_COST = 200;
const MOVING_OBSTACLE_COST = 200;
const STANDING_COST = 12;
const JAM_COST = 1;
/** A marcher slower than this, sharing its cell but with nobody standing in its way, is in a jam. */
const JAM_SPEED = 2.2;

const footprint = scratchCircle();

/** Makes the ground costly where a team's agents stand or jam, so that one kind's fields lead round them. */
export function addAllyCosts(wave: Wavefront, crowd: CrowdData, team: number, reader: AgentKind): void {
  const { agents, grids, standard } = crowd;
  const grid = grids[team];
  for (let index = 0; index < grid.count; index++) {
    const id = grid.ids[index];
    const cost = costOf(agents, grid, id, reader);
    if (cost === 0) continue;
    const isOwnLine = reader.givesWay && agents.givesWay[id] === 1 && agents.state[id] === ANCHORED;
    footprint.x = agents.x[id];
    footprint.y = agents.y[id];
    footprint.radius = agents.radius[id] + reader.radius + (isOwnLine ? 2 * standard.radius : 0);
    wave.raiseCost(footprint, cost);
  }
}

/** The grid knows only the obstacles at rest. A moving one is costly ground, which takes no survey. */
export function addObstacleCosts(wave: Wavefront, moving: Iterable<Solid>): void {
  const { navGrid, extraCost } = wave;
  // Half a cell more, so that a row of cells lies under even the thinnest.
  footprint.radius = navGrid.radius + 0.5;
  for (const solid of moving) {
    const { firstColumn, endColumn, firstRow, endRow } = cellsNear(solid, footprint.radius, navGrid);
    for (let row = firstRow; row < endRow; row++) {
      for (let column = firstColumn; column < endColumn; column++) {
        footprint.x = column + 0.5;
        footprint.y = row + 0.5;
        if (overlaps(solid, footprint)) extraCost[row * navGrid.columns + column] = MOVING_OBSTACLE_COST;
      }
    }
  }
}

/** Those who queue cost nothing: their cost would send the rest to and fro. */
function costOf(agents: Agents, grid: AgentGrid, id: number, reader: AgentKind): number {
  if (!agents.alive[id]) return 0;
  if (agents.hold[id]) return HELD_COST;
  // A firing line lets other kinds through. To its own it is solid, gaps and all.
  if (agents.state[id] === ANCHORED)
    return agents.givesWay[id] ? +reader.givesWay * STANDING_COST : STANDING_COST;
  if (agents.toGo[id] === Infinity && agents.radius[id] > reader.radius) return STANDING_COST;
  const isSlow = agents.velocityX[id] ** 2 + agents.velocityY[id] ** 2 < JAM_SPEED ** 2;
  const isJammed = isSlow && agents.paused[id] && agents.farFromTarget[id];
  return isJammed && grid.crowdingAt(agents.x[id], agents.y[id]) > 1 ? JAM_COST : 0;
}
