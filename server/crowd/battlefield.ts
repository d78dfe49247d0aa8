import type { UnitGrid } from "./grid.ts";
import type { Solids } from "./navigation/solids.ts";
import type { Units } from "./units.ts";

/** What every pass over the units works on. */
export interface Battlefield {
  readonly units: Units;
  /** By team. */
  readonly grids: readonly UnitGrid[];
  readonly solids: Solids;
  readonly tickRate: number;
  /** The time that the present tick leads to. */
  time: number;
}
