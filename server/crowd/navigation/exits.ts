import { TAU } from "@nexusfall/shared/math/angle";
import { type Circle, circleAt } from "@nexusfall/shared/math/shapes";
import { add, clampLength, distance, fromAngle, scale, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { blocksSweep, overlaps, type Solid } from "@nexusfall/shared/math/walls";
import type { Layout } from "../layout.ts";
import { listCellsNear } from "./cells.ts";
import type { FlowField } from "./flow-field.ts";
import { FlowFieldCache } from "./flow-field-cache.ts";
import { NAV_SIGHT_RANGE, NavGrid } from "./nav-grid.ts";
import { Solids } from "./solids.ts";

const RAYS = Array.from({ length: 16 }, (_, index) => fromAngle((TAU * index) / 16, 1));
/** A search's steps along a ray start at this length, and grow by this share of the way gone. */
const RAY_STEP = 0.1;
const RAY_GROWTH = 1 / 8;
const TO_FREE_GROUND = { range: Infinity, isLive: true };
/** Any way out meets free ground within this far of an obstacle. */
const FREE_MARGIN = 2;

/** The ways out for a body that an obstacle covers. An exit is a free place that it can go straight to. */
export class Exits {
  /** The layout without its obstacles, which is what a body on its way out still collides with. */
  private readonly fixed: Solids;
  /** By the body's radius. */
  private readonly cache: FlowFieldCache;

  constructor(
    private readonly solids: Solids,
    layout: Layout,
    tickRate: number,
  ) {
    this.fixed = new Solids(layout, NAV_SIGHT_RANGE);
    this.cache = new FlowFieldCache(this.fixed, tickRate);
  }

  /** Call once a tick. */
  advance(): void {
    this.cache.advance();
  }

  /** About the nearest exit, or null if every way out has a bend in it. */
  find(body: Circle): Vec | null {
    const pushed = circleAt(body, body.radius);
    return this.solids.pushOut(pushed) && this.isStraightWay(body, pushed) ? pushed : this.castRays(body);
  }

  /** The way there may cross `passable`. */
  isExit(body: Circle, place: Vec, passable?: Solid): boolean {
    return this.solids.fits(circleAt(place, body.radius)) && this.isStraightWay(body, place, passable);
  }

  /** Moves a body by up to `stride`: to its exit, or with none, round the walls towards free ground. */
  step(body: Circle, exit: Vec | null, stride: number): void {
    const way = { x: 0, y: 0 };
    if (!exit) this.toFreeGround(body.radius).read(body, way);
    const travel = exit ? clampLength(subtract(exit, body), stride) : scale(way, stride);
    this.fixed.slide(body, add(body, travel));
  }

  private castRays(body: Circle): Vec | null {
    const { solids } = this;
    const open = new Set(RAYS);
    for (let range = RAY_STEP; open.size > 0; range += RAY_STEP + range * RAY_GROWTH) {
      for (const ray of open) {
        const place = { x: body.x + ray.x * range, y: body.y + ray.y * range, radius: body.radius };
        if (!(place.x > 0 && place.x < solids.width && place.y > 0 && place.y < solids.height))
          open.delete(ray);
        else if (!solids.fits(place)) continue;
        else if (this.isStraightWay(body, place)) return place;
        else open.delete(ray);
      }
    }
    return null;
  }

  /** A body may pass through the obstacles that hold its centre, and brush along those that only touch it. */
  private isStraightWay(body: Circle, to: Vec, passable?: Solid): boolean {
    const { solids } = this;
    return solids.around(body, distance(body, to) + body.radius).every((solid) => {
      if (solid === passable || !blocksSweep([solid], body, to, body.radius)) return true;
      if (!solids.obstacles.has(solid) || !overlaps(solid, body)) return false;
      return blocksSweep([solid], body, body, 0) || !blocksSweep([solid], body, to, 0);
    });
  }

  private toFreeGround(radius: number): FlowField {
    const known = this.cache.use(radius);
    if (known) return known;
    const navGrid = new NavGrid(this.fixed, radius);
    return this.cache.add(radius, navGrid, {
      ...TO_FREE_GROUND,
      prepare: (wave) => {
        const cells = listCellsNear(this.solids.obstacles, radius + FREE_MARGIN, navGrid);
        wave.confineToCells(cells);
        for (const cell of cells) {
          const anchor = navGrid.anchorOf(cell);
          if (anchor && this.solids.fits(anchor)) wave.addSource(anchor);
        }
      },
    });
  }
}
