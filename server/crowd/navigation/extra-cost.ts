import { scratchCircle } from "@nexusfall/shared/math/shapes";
import type { Agents } from "../agents.ts";
import { ANCHORED } from "../agents.ts";
import type { CrowdData } from "../crowd-data.ts";
import type { AgentGrid } from "../grid.ts";
import type { Wavefront } from "./wavefront.ts";

/** How long a detour it is worth to avoid one cell of each. */
const HELD_COST = 200;
const ANCHORED_COST = 12;
const JAM_COST = 1;
/** A marcher slower than this, sharing its cell but with nobody standing in its way, is in a jam. */
const JAM_SPEED = 1.5;

const footprint = scratchCircle();

/** Makes the ground costly where a team's agents stand or jam, so that its fields lead round them. */
export function addAllyCosts(wave: Wavefront, { agents, grids }: CrowdData, team: number): void {
  const grid = grids[team];
  for (let index = 0; index < grid.count; index++) {
    const id = grid.ids[index];
    const cost = costOf(agents, grid, id);
    if (cost === 0) continue;
    footprint.x = agents.x[id];
    footprint.y = agents.y[id];
    footprint.radius = agents.radius[id] + wave.navGrid.radius;
    wave.raiseCost(footprint, cost);
  }
}

/** Those who give way cost nothing. Nor do those who queue: their cost would send the rest to and fro. */
function costOf(agents: Agents, grid: AgentGrid, id: number): number {
  if (!agents.alive[id]) return 0;
  if (agents.hold[id]) return HELD_COST;
  if (agents.state[id] === ANCHORED) return agents.givesWay[id] ? 0 : ANCHORED_COST;
  const isSlow = agents.velocityX[id] ** 2 + agents.velocityY[id] ** 2 < JAM_SPEED ** 2;
  return isSlow && agents.paused[id] && agents.farFromTarget[id] && grid.crowdingOf(id) > 1 ? JAM_COST : 0;
}
