import { type SchemaType, t } from "@colyseus/schema";
import type { BossPhase, BossTuning } from "../content/boss.ts";
import type { SteeringName } from "../content/units.ts";
import type { Rect } from "../math/shapes.ts";
import type { Vec } from "../math/vec.ts";
import type { Scenario } from "./scenario.ts";
import { WorldState } from "./world-state.ts";

/** Tighter than a scenario's own limits, because all Labs share one process, on the machine that runs the matches. */
export const LAB_LIMITS = {
  fileBytes: 128_000,
  units: 4000,
  blocks: 500,
  walls: 200,
  nexuses: 8,
  heroes: 8,
  props: 64,
  pathPoints: 200,
  arenaSide: 256,
  /** That start in one square of 2 by 2 u, and that start against or inside a wall or a nexus. */
  piledUnits: 24,
  buriedUnits: 200,
  minutes: 30,
  /** Of one core, for all the Labs of a process together. */
  cpuShare: 0.25,
} as const;

export const LAB_SPEEDS = [0.1, 0.25, 0.5, 1, 2] as const;
export type LabSpeed = (typeof LAB_SPEEDS)[number];

export const LabState = WorldState.extend(
  {
    paused: t.boolean().default(false),
    /** The scenario has reached its `seconds`. */
    finished: t.boolean().default(false),
    /** The world runs slower than asked, to stay within the Lab's share of the processor. */
    slowed: t.boolean().default(false),
  },
  "Lab",
);
export type LabState = SchemaType<typeof LabState>;

/** What the visitor is looking at, and so what reports must cover. */
export interface LabWatch {
  view: Rect;
  unit: number | null;
  allUnits: boolean;
  flow: boolean;
}

export interface LabCommands {
  /** A scenario file's bytes. It is answered by a `LabVerdict`. */
  load: Uint8Array;
  restart: undefined;
  pause: boolean;
  step: undefined;
  speed: LabSpeed;
  /** Which of the three trials the room's state shows. */
  show: SteeringName;
  tune: Partial<BossTuning>;
  watch: LabWatch;
}

export const LAB_VERDICT = "verdict";
export type LabVerdict = { scenario: Scenario } | { problem: string };

/** A unit's last decision, in whole numbers to keep it small. */
export type UnitGizmo = [
  id: number,
  fallback: number,
  /** In hundredths, for probes 45 degrees apart from +x. Blocked is -100. Empty if it cast none. */
  weights: number[],
  /** An index into `weights`, or -1. */
  chosen: number,
  desiredDegrees: number | null,
  targetInTenths: [x: number, y: number] | null,
  /** An index into `UNIT_STATE_NAMES`. The crowd's frames show only whether a unit is seen to move. */
  state: number,
];

/** Directions in degrees, row by row from `origin`; null where there is none. */
export interface FlowGizmo {
  origin: Vec;
  spacing: number;
  columns: number;
  degrees: (number | null)[];
}

export const UNIT_MARKS = ["blue", "red", "holding", "attacking", "stuck"] as const;
export type UnitMark = (typeof UNIT_MARKS)[number];

/** One steering mode's run of the scenario. */
export interface TrialReport {
  steering: SteeringName;
  attackers: number;
  stuck: number;
  tickMs: number;
  /** Three bytes a unit: x and y across the report's `view`, and an index into `UNIT_MARKS`. */
  dots: Uint8Array;
}

/** The boss after one tick, unrounded. */
export interface FlightSample extends Vec {
  time: number;
  phase: BossPhase;
  /** In a charge: the shares of its time and of its line that have gone by. */
  charge: Vec | null;
}

export const LAB_REPORT = "report";
export interface LabReport {
  round: number;
  time: number;
  view: Rect;
  trials: TrialReport[];
  units: UnitGizmo[];
  flow: FlowGizmo | null;
  /** Every tick since the last report. */
  flight: FlightSample[];
}
