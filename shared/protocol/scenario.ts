import type { BossTuning } from "../content/boss.ts";
import type { BossStage } from "../content/bosses/boss-kind.ts";
import type { BossName } from "../content/bosses/kinds.ts";
import type { ClassName } from "../content/heroes/classes.ts";
import type { TeamName } from "../content/teams.ts";
import type { PropSite, TimedWall } from "../content/terrain.ts";
import type { SteeringName, UnitKindName } from "../content/units.ts";
import type { Vec } from "../math/vec.ts";

interface ScenarioNexus extends Vec {
  team: TeamName;
  radius: number;
  invulnerable: boolean;
}

/** Units in rows and columns, centred on x and y. */
export interface UnitBlock extends Vec {
  team: TeamName;
  kind: UnitKindName;
  rows: number;
  columns: number;
  spacing: number;
  hold: boolean;
  invulnerable: boolean;
}

interface ScenarioHero extends Vec {
  team: TeamName;
  /** `DEFAULT_CLASS` when left out. */
  class?: ClassName;
  path: Vec[];
  invulnerable: boolean;
}

export interface ScenarioProp extends PropSite {
  vx?: number;
  vy?: number;
}

export interface ScenarioBoss extends Vec {
  /** `DEFAULT_BOSS` when left out. */
  kind?: BossName;
  /** The boss's usual ones when left out. */
  patterns?: string[];
  stage: BossStage;
  tuning: Partial<BossTuning>;
  invulnerable: boolean;
}

/** A scenario with its defaults filled in. */
export interface Scenario {
  seed: number;
  seconds: number;
  tickRate: number;
  steering: SteeringName;
  arena: { width: number; height: number };
  walls: TimedWall[];
  nexuses: ScenarioNexus[];
  units: UnitBlock[];
  heroes: ScenarioHero[];
  props?: ScenarioProp[];
  boss: ScenarioBoss | null;
}
