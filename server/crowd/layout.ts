import type { Rect } from "@nexusfall/shared/math/shapes";
import type { TeamDisc } from "./orders.ts";

/** All that stands still. The origin is the top left corner, with y down. */
export interface Layout {
  width: number;
  height: number;
  walls: readonly Rect[];
  /** Solid discs, each of which the other team marches on and surrounds. */
  objectives: readonly TeamDisc[];
  /** An agent sent down a lane crosses that area, end to end, before it turns to its objective. */
  lanes: readonly Rect[];
}
