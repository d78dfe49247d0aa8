import { BOSS_RADIUS } from "@nexusfall/shared/content/boss";
import { HERO } from "@nexusfall/shared/content/hero";
import type { TeamName } from "@nexusfall/shared/content/teams";
import { UNIT_KINDS, type UnitKindName, unitKindId } from "@nexusfall/shared/content/units";
import { clamp } from "@nexusfall/shared/math/scalar";
import { distanceToRect, type Rect } from "@nexusfall/shared/math/shapes";
import { distance, lerpVec, type Vec } from "@nexusfall/shared/math/vec";
import type { ScenarioOf, UnitBlock } from "@nexusfall/shared/protocol/scenario";

/** What the units and nexus tools lay down. */
export interface Brush {
  team: TeamName;
  kind: UnitKindName;
  hold: boolean;
}

/** Gives the scenario after a stroke of the pointer, in world units. A click is a stroke of one point. */
type Edit = (scenario: ScenarioOf, stroke: Vec[], brush: Brush) => ScenarioOf;

const GRID = 0.5;
const THINNEST_WALL = 1;
const MARCHING_GAP = 0.3;
const NEXUS_RADIUS = 1.5;
const PATH_POINT_SPACING = 2;
const ERASER_RADIUS = 0.5;

export const EDITS = {
  units(scenario, stroke, brush) {
    const { x, y, width, height } = boxOf(scenario, stroke);
    // Units on hold stand shoulder to shoulder, as a wall.
    const spacing = hundredths(2 * radiusOf(brush) + (brush.hold ? 0 : MARCHING_GAP));
    const [columns, rows] = [width, height].map((side) => 1 + Math.floor(side / spacing));
    return {
      ...scenario,
      units: [...scenario.units, { ...brush, x, y, rows, columns, spacing, invulnerable: false }],
    };
  },

  wall(scenario, stroke) {
    const box = boxOf(scenario, stroke);
    const wall = {
      ...box,
      width: Math.max(box.width, THINNEST_WALL),
      height: Math.max(box.height, THINNEST_WALL),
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
    const [{ team, invulnerable } = { team: "blue" as const, invulnerable: true }, ...others] =
      scenario.heroes;
    return { ...scenario, heroes: [{ team, ...start, path, invulnerable }, ...others] };
  },

  boss(scenario, stroke) {
    const boss = scenario.boss ?? { patterns: ["orbit", "charge"], stage: 0, tuning: {}, invulnerable: true };
    return { ...scenario, boss: { ...boss, ...snap(scenario, endOf(stroke)) } };
  },

  /** Takes away whatever starts under the stroke. */
  erase(scenario, stroke) {
    const spared = (outline: Rect): boolean =>
      stroke.every((point) => distanceToRect(point, outline) > ERASER_RADIUS);
    const { walls, units, nexuses, heroes, boss } = scenario;
    return {
      ...scenario,
      walls: walls.filter(spared),
      units: units.filter((block) => spared(blockOutline(block))),
      nexuses: nexuses.filter((nexus) => spared(square(nexus, nexus.radius))),
      heroes: heroes.filter((hero) => spared(square(hero, HERO.radius))),
      boss: boss && spared(square(boss, BOSS_RADIUS)) ? boss : null,
    };
  },
} satisfies Record<string, Edit>;

export type EditName = keyof typeof EDITS;

/** Where everything in a scenario starts. */
export function outlinesOf({ walls, units, nexuses, heroes, boss }: ScenarioOf): Rect[] {
  return [
    ...walls,
    ...units.map(blockOutline),
    ...nexuses.map((nexus) => square(nexus, nexus.radius)),
    ...heroes.map((hero) => square(hero, HERO.radius)),
    ...(boss ? [square(boss, BOSS_RADIUS)] : []),
  ];
}

export function square({ x, y }: Vec, radius: number): Rect {
  return { x, y, width: 2 * radius, height: 2 * radius };
}

function blockOutline(block: UnitBlock): Rect {
  const side = (count: number): number => (count - 1) * block.spacing + 2 * radiusOf(block);
  return { x: block.x, y: block.y, width: side(block.columns), height: side(block.rows) };
}

function radiusOf({ kind }: { kind: UnitKindName }): number {
  return UNIT_KINDS[unitKindId(kind)].radius;
}

function boxOf(scenario: ScenarioOf, stroke: Vec[]): Rect {
  const [from, to] = [snap(scenario, stroke[0]), snap(scenario, endOf(stroke))];
  return { ...lerpVec(from, to, 0.5), width: Math.abs(to.x - from.x), height: Math.abs(to.y - from.y) };
}

function endOf(stroke: Vec[]): Vec {
  return stroke[stroke.length - 1];
}

/** Onto the grid, and inside the arena. */
function snap({ arena }: ScenarioOf, { x, y }: Vec): Vec {
  const onGrid = (value: number, end: number): number =>
    clamp(Math.round(value / GRID) * GRID, GRID, end - GRID);
  return { x: onGrid(x, arena.width), y: onGrid(y, arena.height) };
}

function hundredths(value: number): number {
  return Math.round(value * 100) / 100;
}
