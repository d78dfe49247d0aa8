import type { Circle, Rect } from "../math/shapes.ts";
import type { Team } from "./teams.ts";

export interface NexusSite extends Circle {
  team: Team;
}

/** All that stands still in a world. The origin is the top left corner, with y down. */
export interface Terrain {
  width: number;
  height: number;
  walls: readonly Rect[];
  nexuses: readonly NexusSite[];
  /** A unit sent down a lane marches through that area, end to end, before it turns to the nexus. */
  lanes: readonly Rect[];
}
