import type { Circle } from "@nexusfall/shared/math/shapes";
import type { AgentKind, Agents } from "./agents.ts";
import type { AgentGrid } from "./grid.ts";
import type { Solids } from "./navigation/solids.ts";
import type { Orders } from "./orders.ts";

/** What every pass over the agents works on. */
export interface CrowdData {
  readonly agents: Agents;
  /** By team. */
  readonly grids: readonly AgentGrid[];
  readonly solids: Solids;
  readonly orders: Orders;
  /** The commonest kind of agent. Attack slots, the shared flow fields and the search for pairs fit it. */
  readonly standard: AgentKind;
  readonly tickRate: number;
  /** The present tick, and the time that it leads to. */
  tick: number;
  time: number;
}

/** A team's living agents whose centres are in an area. */
export function agentsIn({ agents, grids }: CrowdData, area: Circle, team: number): number[] {
  const grid = grids[team];
  const count = grid.gather({ x: area.x, y: area.y, radius: area.radius }, grid.count);
  const ids: number[] = [];
  for (let index = 0; index < count; index++)
    if (agents.alive[grid.found[index]]) ids.push(grid.found[index]);
  return ids;
}
