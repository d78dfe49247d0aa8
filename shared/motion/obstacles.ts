import Matter from "matter-js";
import { HERO } from "../content/hero.ts";
import { clampToArena, isStanding, type Terrain } from "../content/terrain.ts";
import { type Circle, distanceToRect, type Rect } from "../math/shapes.ts";
import {
  add,
  clampLength,
  distance,
  length,
  normalize,
  RIGHT,
  scale,
  subtract,
  type Vec,
  ZERO,
} from "../math/vec.ts";
import { circleBody, PIXELS_PER_UNIT, terrainBodies, wallBody } from "./bodies.ts";

/** matter-js has no continuous collision: a stride shorter than the hero's radius cannot cross a wall. */
const MAX_STRIDE = HERO.radius / 2;
const MAX_PUSHES = 4;
/** In pixels. A body resting on a wall overlaps it by rounding error alone. */
const RESTING_DEPTH = 1e-6;
/** matter-js makes a circle of at least ten sides, which holds all within this share of its radius. */
const POLYGON_INRADIUS = Math.cos(Math.PI / 10);
/** A hero that rests on a wall is at least this far from it. */
export const HERO_CORE_RADIUS = HERO.radius * POLYGON_INRADIUS;
/** In world units. Any less of an overlap is left to the next stride to push out. */
const COVERED_DEPTH = 1e-3;
/** A hero leaves a disc at this speed, which is faster than any walks into one. */
const DISC_EXIT_SPEED = 12;

/** As matter-js sees them, which is as polygons a little inside the true circles. */
export function circlesOverlap(a: Circle, b: Circle): boolean {
  const apart = distance(a, b) / (a.radius + b.radius);
  // Making bodies is slow, and only a graze needs them.
  if (apart > 1 || apart < POLYGON_INRADIUS) return apart < 1;
  return Matter.Collision.collides(circleBody(a, a.radius), circleBody(b, b.radius)) !== null;
}

/**
 * Walls and nexuses as matter-js bodies. Contacts are found afresh for each stride rather than by
 * `Engine.update`, whose cached contacts cannot be rolled back when a client replays its inputs.
 */
export class Obstacles {
  /** Pillars. They come and go, so they ease a hero out instead of stopping it dead. */
  discs: readonly Circle[] = [];
  private bodies: Matter.Body[];
  private readonly raised = new Map<Rect, Matter.Body>();
  private readonly hero = circleBody({ x: 0, y: 0 }, HERO.radius);

  constructor(private readonly terrain: Terrain) {
    this.bodies = terrainBodies(terrain);
  }

  /** Raises and lowers the timed walls, and gives those that it changed. */
  setTime(time: number): Rect[] {
    const changed =
      this.terrain.timedWalls?.filter((wall) => isStanding(wall, time) !== this.raised.has(wall)) ?? [];
    for (const wall of changed) {
      const lowered = this.raised.get(wall);
      if (lowered) this.raised.delete(wall);
      else this.raised.set(wall, wallBody(wall));
      this.bodies = this.bodies.filter((body) => body !== lowered).concat(this.raised.get(wall) ?? []);
    }
    return changed;
  }

  /** Whether a raised wall is on a hero who stands here. */
  covers(hero: Vec): boolean {
    for (const wall of this.raised.keys()) {
      if (distanceToRect(hero, wall) < HERO_CORE_RADIUS - COVERED_DEPTH) return true;
    }
    return false;
  }

  /** Where a hero ends up who tries to move by `travel`, sliding along whatever is in the way. */
  slide(from: Vec, travel: Vec): Vec {
    // A push from deep in a wall would be a jump, perhaps across another wall.
    if (this.covers(from)) return { x: from.x, y: from.y };
    const strides = Math.max(1, Math.ceil(length(travel) / MAX_STRIDE));
    const stride = scale(travel, 1 / strides);
    let position: Vec = { x: from.x, y: from.y };
    for (let i = 0; i < strides; i++) {
      // A gap narrower than the hero pushes it from side to side for ever: it stays where it was.
      position = this.pushOut(add(position, stride)) ?? position;
    }
    return position;
  }

  /** Where a hero who stands here is, once the discs that it overlaps have pushed it for this long. */
  leaveDiscs(hero: Vec, seconds: number): Vec {
    let push = ZERO;
    for (const disc of this.discs) {
      const at = add(hero, push);
      const depth = disc.radius + HERO.radius - distance(at, disc);
      if (depth > 0) push = add(push, scale(normalize(subtract(at, disc), RIGHT), depth));
    }
    return push === ZERO ? hero : this.slide(hero, clampLength(push, DISC_EXIT_SPEED * seconds));
  }

  private pushOut(start: Vec): Vec | null {
    let position = start;
    for (let i = 0; i <= MAX_PUSHES; i++) {
      position = clampToArena(this.terrain, position, HERO.radius);
      if (this.isInTheOpen(position)) return position;
      Matter.Body.setPosition(this.hero, scale(position, PIXELS_PER_UNIT));
      const contact = Matter.Query.collides(this.hero, this.bodies).find(
        ({ depth }) => depth > RESTING_DEPTH,
      );
      if (!contact) return position;
      // The normal points towards body A, which is whichever body was made first.
      const outwards = contact.bodyA === this.hero ? 1 : -1;
      position = add(position, scale(contact.normal, (outwards * contact.depth) / PIXELS_PER_UNIT));
    }
    return null;
  }

  /** Most strides are, and moving a body costs far more than this test. */
  private isInTheOpen(position: Vec): boolean {
    const x = position.x * PIXELS_PER_UNIT;
    const y = position.y * PIXELS_PER_UNIT;
    const reach = HERO.radius * PIXELS_PER_UNIT;
    for (const { bounds } of this.bodies) {
      const { min, max } = bounds;
      if (x + reach >= min.x && x - reach <= max.x && y + reach >= min.y && y - reach <= max.y) return false;
    }
    return true;
  }
}
