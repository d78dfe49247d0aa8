import { TAU } from "@nexusfall/shared/math/angle";
import { clamp } from "@nexusfall/shared/math/scalar";
import type { Circle } from "@nexusfall/shared/math/shapes";
import { add, distance, fromAngle, type Vec, ZERO } from "@nexusfall/shared/math/vec";
import type { Solid } from "@nexusfall/shared/math/walls";
import { blocksSweep, gapBetween, pushOutOf, solidCircle, solidRect } from "@nexusfall/shared/math/walls";
import type { Layout } from "../layout.ts";
import { forgetCellsNear } from "./cells.ts";
import { SolidIndex } from "./solid-index.ts";

/** How far past its own edge a solid can matter to a body's next step. */
const STEP_RANGE = 0.9;
/** Solids are indexed for bodies up to this radius. A larger one looks at every solid, which is slower. */
const INDEXED_RADIUS = 0.7;
const NEAR = INDEXED_RADIUS + STEP_RANGE;
const CLEARANCE_STEP = 1 / 16;
const MAX_PUSHES = 4;
const SEARCH_STEP = 0.5;
const SEARCH_DIRECTIONS = 32;

type RestListener = (obstacle: Solid, isAtRest: boolean) => void;

/** The walls, objectives, obstacles and the arena's edge, as agents meet them. Bodies are changed in place. */
export class Solids {
  readonly all: readonly Solid[];
  /** The arena's four edges, as solids with no thickness. */
  readonly edges: readonly Solid[];
  /** Those of `all` that come, move and go. */
  readonly obstacles = new Set<Solid>();
  /** Those of the obstacles that are on the move. The others are at rest. */
  readonly moving = new Set<Solid>();
  /** Goes up with each change to the obstacles. It is 0 in a world that has never had one. */
  revision = 0;
  readonly width: number;
  readonly height: number;
  private readonly columns: number;
  /** By cell, in `CLEARANCE_STEP`s plus one; 0 until it is measured. */
  private readonly clearances: Uint8Array;
  private lastSearch = { from: ZERO, range: 0, radius: 0 };
  private readonly near: SolidIndex;
  private readonly wallsInSight: SolidIndex;
  private readonly listeners: RestListener[] = [];

  constructor(layout: Layout, sightRange: number) {
    const walls = layout.walls.map(solidRect);
    this.width = layout.width;
    this.height = layout.height;
    const { width, height } = layout;
    this.edges = [0, 1].flatMap((side) => [
      solidRect({ x: side * width, y: height / 2, width: 0, height }),
      solidRect({ x: width / 2, y: side * height, width, height: 0 }),
    ]);
    this.columns = Math.ceil(layout.width);
    this.clearances = new Uint8Array(this.columns * Math.ceil(layout.height));
    this.near = new SolidIndex([...walls, ...layout.objectives.map(solidCircle)], layout, NEAR, 2);
    this.all = this.near.solids;
    this.wallsInSight = new SolidIndex(walls, layout, sightRange, 4);
  }

  /** It counts as on the move until `restObstacle`. */
  addObstacle(solid: Solid): void {
    this.obstacles.add(solid);
    this.moving.add(solid);
    this.near.add(solid);
    this.wallsInSight.add(solid);
    this.noteChange(solid);
  }

  removeObstacle(solid: Solid): void {
    this.obstacles.delete(solid);
    this.near.remove(solid);
    this.wallsInSight.remove(solid);
    this.noteChange(solid);
    if (!this.moving.delete(solid)) this.tell(solid, false);
  }

  /** Gives an obstacle another's place and size. It is on the move until `restObstacle`. */
  moveObstacle(solid: Solid, to: Solid): void {
    if (!this.moving.has(solid)) this.tell(solid, false);
    this.moving.add(solid);
    this.near.move(solid, to);
    this.wallsInSight.move(solid, to);
    this.noteChange(solid);
    solid.x = to.x;
    solid.y = to.y;
    solid.halfWidth = to.halfWidth;
    solid.halfHeight = to.halfHeight;
    solid.rounding = to.rounding;
    this.noteChange(solid);
  }

  restObstacle(solid: Solid): void {
    if (this.moving.delete(solid)) this.tell(solid, true);
  }

  /** The listener is told of each obstacle that comes to rest, and of each at rest that goes or sets off. */
  onRestChange(listener: RestListener): void {
    this.listeners.push(listener);
  }

  /** No point of this cell of 1 u is nearer to anything solid than this. */
  clearanceOf(column: number, row: number): number {
    const steps = this.clearances[row * this.columns + column] || this.measureClearance(column, row);
    return (steps - 1) * CLEARANCE_STEP;
  }

  /** As `clearanceOf`, but below 0 for a cell that has not been measured. It calls nothing, for the sake of hot loops. */
  knownClearanceOf(column: number, row: number): number {
    return (this.clearances[Math.imul(row, this.columns) + column] - 1) * CLEARANCE_STEP;
  }

  fits(body: Circle): boolean {
    const moved = { x: body.x, y: body.y, radius: body.radius };
    return this.pushOut(moved) && moved.x === body.x && moved.y === body.y;
  }

  /** Whether no wall or obstacle stops a circle swept between two points that are within sight of each other. */
  inSight(from: Vec, to: Vec, radius: number): boolean {
    return !blocksSweep(this.wallsInSight.at(from), from, to, radius);
  }

  /** Whether a body can take a step of up to 1 u without meeting a wall or an objective. */
  canStep(body: Circle, to: Vec): boolean {
    return !blocksSweep(this.around(body, body.radius + STEP_RANGE), body, to, body.radius);
  }

  /** Moves a body out of whatever it overlaps. False if it is wedged where it does not fit. */
  pushOut(body: Circle): boolean {
    for (let push = 0; push < MAX_PUSHES; push++) {
      body.x = clamp(body.x, body.radius, this.width - body.radius);
      body.y = clamp(body.y, body.radius, this.height - body.radius);
      const solids = this.around(body, body.radius);
      let pushed = false;
      for (let index = 0; index < solids.length; index++) pushed = pushOutOf(solids[index], body) || pushed;
      if (!pushed) return true;
    }
    return false;
  }

  /** Moves a body towards a point, along whatever is in the way, in strides too short to cross a wall. */
  slide(body: Circle, to: Vec): void {
    const dx = to.x - body.x;
    const dy = to.y - body.y;
    const strides = Math.ceil(Math.sqrt(dx * dx + dy * dy) / (0.8 * body.radius));
    for (let stride = 0; stride < strides; stride++) {
      const { x, y } = body;
      body.x += dx / strides;
      body.y += dy / strides;
      if (this.pushOut(body)) continue;
      body.x = x;
      body.y = y;
    }
  }

  /** A place where a body fits, as near as can be found to where it is. */
  placeFor(body: Circle): Vec {
    const tried = { x: body.x, y: body.y, radius: body.radius };
    if (this.pushOut(tried)) return tried;
    const { from, range: lastRange, radius } = this.lastSearch;
    // The last search found nothing within its range, which saves most of this one for the next agent of a block.
    const known = radius === body.radius ? lastRange - SEARCH_STEP - distance(from, body) : 0;
    this.lastSearch = {
      from: { x: body.x, y: body.y },
      range: Math.max(known, SEARCH_STEP),
      radius: body.radius,
    };
    for (
      const search = this.lastSearch;
      search.range < this.width + this.height;
      search.range += SEARCH_STEP + search.range / 16
    ) {
      for (let turn = 0; turn < SEARCH_DIRECTIONS; turn++) {
        Object.assign(tried, add(body, fromAngle((TAU * turn) / SEARCH_DIRECTIONS, search.range)));
        if (this.pushOut(tried)) return tried;
      }
    }
    return { x: clamp(body.x, 0, this.width - 0.01), y: clamp(body.y, 0, this.height - 0.01) };
  }

  /** A list that holds every solid within `range` of a point. */
  around(point: Vec, range: number): readonly Solid[] {
    return range <= NEAR ? this.near.at(point) : this.all;
  }

  private noteChange(solid: Solid): void {
    this.revision++;
    this.lastSearch.range = 0;
    forgetCellsNear(solid, NEAR, this.clearances, this.columns);
  }

  private tell(solid: Solid, isAtRest: boolean): void {
    for (const listener of this.listeners) listener(solid, isAtRest);
  }

  private measureClearance(column: number, row: number): number {
    const cell = { x: column + 0.5, y: row + 0.5, halfWidth: 0.5, halfHeight: 0.5, rounding: 0 };
    let clearance = Math.min(NEAR, column, row, this.width - column - 1, this.height - row - 1);
    for (const solid of this.near.at(cell)) clearance = Math.min(clearance, gapBetween(solid, cell));
    const steps = 1 + Math.floor(Math.max(clearance, 0) / CLEARANCE_STEP);
    this.clearances[row * this.columns + column] = steps;
    return steps;
  }
}
