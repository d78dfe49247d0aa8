import { MAX_PROP_SPEED, type PropKindName } from "@nexusfall/shared/content/props";
import type { TeamName } from "@nexusfall/shared/content/teams";
import type { TimedWall } from "@nexusfall/shared/content/terrain";
import type { UnitKindName } from "@nexusfall/shared/content/units";
import { clamp } from "@nexusfall/shared/math/scalar";
import type { Rect } from "@nexusfall/shared/math/shapes";
import { clampLength, distance, lerpVec, scale, subtract, type Vec } from "@nexusfall/shared/math/vec";
import type { Scenario } from "@nexusfall/shared/protocol/scenario";
import { erase } from "./eraser.ts";
import { radiusOf } from "./outlines.ts";

/** What the units, wall, nexus and prop tools lay down. */
export interface Brush extends Pick<TimedWall, "from" | "until"> {
  team: TeamName;
  kind: UnitKindName;
  hold: boolean;
  prop: PropKindName;
}

/** Gives the scenario after a stroke of the pointer, in world units. A click is a stroke of one point. */
type Edit = (scenario: Scenario, stroke: Vec[], brush: Brush) => Scenario;

const GRID = 0.5;
const THINNEST_WALL = 1;
const MARCHING_GAP = 0.3;
const NEXUS_RADIUS = 1.5;
const PATH_POINT_SPACING = 2;
/** In u/s, for each unit of a drag. */
const THROW_SPEED = 2;

export const EDITS = {
  units(scenario, stroke, { team, kind, hold }) {
    const { x, y, width, height } = boxOf(scenario, stroke);
    // Units on hold stand shoulder to shoulder, as a wall.
    const spacing = hundredths(2 * radiusOf({ kind }) + (hold ? 0 : MARCHING_GAP));
    const [columns, rows] = [width, height].map((side) => 1 + Math.floor(side / spacing));
    return {
      ...scenario,
      units: [...scenario.units, { team, kind, hold, x, y, rows, columns, spacing, invulnerable: false }],
    };
  },

  wall(scenario, stroke, { from, until }) {
    const box = boxOf(scenario, stroke);
    const wall = {
      ...box,
      width: Math.max(box.width, THINNEST_WALL),
      height: Math.max(box.height, THINNEST_WALL),
      ...(from !== undefined && { from }),
      ...(until !== undefined && { until }),
    };
    return { ...scenario, walls: [...scenario.walls, wall] };
  },

  nexus(scenario, stroke, { team }) {
    const nexus = { team, ...snap(scenario, endOf(stroke)), radius: NEXUS_RADIUS, invulnerable: true };
    return { ...scenario, nexuses: [...scenario.nexuses, nexus] };
  },

  /** Moves the first hero, who then runs round and round the stroke. */
  hero(scenario, stroke) {
    const [start, ...rest] = stroke.map((point) => snap(scenario, point));
    const path: Vec[] = [];
    for (const point of rest)
      if (distance(point, path.at(-1) ?? start) >= PATH_POINT_SPACING) path.push(point);
    if (path.length > 0) path.push(start);
    const [first = { team: "blue" as const, invulnerable: true }, ...others] = scenario.heroes;
    return { ...scenario, heroes: [{ ...first, ...start, path }, ...others] };
  },

  boss(scenario, stroke) {
    const boss = scenario.boss ?? { stage: 0, tuning: {}, invulnerable: true };
    return { ...scenario, boss: { ...boss, ...snap(scenario, endOf(stroke)) } };
  },

  /** A drag sends it rolling that way. */
  prop(scenario, stroke, { prop: kind }) {
    const thrown = clampLength(scale(subtract(endOf(stroke), stroke[0]), THROW_SPEED), MAX_PROP_SPEED);
    const velocity = stroke.length > 1 && { vx: hundredths(thrown.x), vy: hundredths(thrown.y) };
    return {
      ...scenario,
      props: [...(scenario.props ?? []), { kind, ...snap(scenario, stroke[0]), ...velocity }],
    };
  },

  erase,
} satisfies Record<string, Edit>;

export type EditName = keyof typeof EDITS;

function boxOf(scenario: Scenario, stroke: Vec[]): Rect {
  const [from, to] = [snap(scenario, stroke[0]), snap(scenario, endOf(stroke))];
  return { ...lerpVec(from, to, 0.5), width: Math.abs(to.x - from.x), height: Math.abs(to.y - from.y) };
}

function endOf(stroke: Vec[]): Vec {
  return stroke[stroke.length - 1];
}

/** Onto the grid, and inside the arena. */
function snap({ arena }: Scenario, { x, y }: Vec): Vec {
  const onGrid = (value: number, end: number): number =>
    clamp(Math.round(value / GRID) * GRID, GRID, end - GRID);
  return { x: onGrid(x, arena.width), y: onGrid(y, arena.height) };
}

function hundredths(value: number): number {
  return Math.round(value * 100) / 100;
}
