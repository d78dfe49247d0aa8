import { type KnownProp, MAX_PROP_SPEED } from "@nexusfall/shared/content/props";
import { barriersOf, clampToArena, type Terrain } from "@nexusfall/shared/content/terrain";
import { type Circle, distanceToRect, type Rect } from "@nexusfall/shared/math/shapes";
import { MISS } from "@nexusfall/shared/math/sweep";
import { clampLength, distance, length, lerpVec, scale, type Vec, ZERO } from "@nexusfall/shared/math/vec";
import { sweepWalls } from "@nexusfall/shared/math/walls";
import { circleBody, PIXELS_PER_UNIT, terrainBodies, wallBody } from "@nexusfall/shared/motion/bodies";
import Matter from "matter-js";

export interface Prop extends Circle {
  readonly id: number;
  readonly kind: KnownProp;
  /** Where it was put. */
  readonly site: Vec;
  /** How far it has turned, in radians. */
  angle: number;
  velocity: Vec;
  /** The id of the hero who last moved it or lit it, who has the credit for what it does. */
  mover: number;
  /** When it goes: a keg with a bang, and a boulder by crumbling. */
  until: number;
}

/** A body that the game moves itself, from where it was to where it now is. It shoves props, and feels nothing. */
export interface Pusher extends Circle {
  from: Vec;
}

/** matter-js has no continuous collision. At this rate the fastest prop moves less than the smallest radius. */
const STEPS_A_SECOND = 120;
/** matter-js gives a velocity in pixels for each sixtieth of a second. */
const MATTER_SPEED = PIXELS_PER_UNIT / 60;
const REST_SPEED = 0.25;
const BORDER = 10;

/** The props as matter-js bodies. Its engine runs only while one is moving or being touched, and only on those near it. */
export class Props {
  readonly all: Prop[] = [];
  /** Goes up whenever one has come, gone or been stirred. */
  revision = 0;
  private readonly bodies = new Map<Prop, Matter.Body>();
  /** Those that the next step must simulate. */
  private readonly stirred = new Set<Prop>();
  private readonly raised = new Map<Rect, Matter.Body>();
  private readonly engine = Matter.Engine.create({ gravity: { x: 0, y: 0, scale: 0 } });
  /** Null until the first step. */
  private ground: Matter.Body[] | null = null;

  constructor(private readonly terrain: Terrain) {}

  add(prop: Prop): void {
    const { mass, drag, bounce } = prop.kind;
    const body = circleBody(prop, prop.radius, { frictionAir: drag, restitution: bounce, friction: 0.2 });
    Matter.Body.setMass(body, mass);
    this.all.push(prop);
    this.bodies.set(prop, body);
    this.setVelocity(prop, prop.velocity);
  }

  remove(prop: Prop): void {
    this.all.splice(this.all.indexOf(prop), 1);
    this.bodies.delete(prop);
    this.stirred.delete(prop);
    this.revision++;
  }

  setVelocity(prop: Prop, velocity: Vec): void {
    prop.velocity = clampLength(velocity, MAX_PROP_SPEED);
    Matter.Body.setVelocity(this.bodyOf(prop), scale(prop.velocity, MATTER_SPEED));
    this.stirred.add(prop);
    this.revision++;
  }

  setWall(wall: Rect, stands: boolean): void {
    this.raised.delete(wall);
    if (!stands) return;
    this.raised.set(wall, wallBody(wall));
    for (const prop of this.all) if (distanceToRect(prop, wall) < prop.radius) this.stirred.add(prop);
  }

  /** Gives the props that moved, each with its place and velocity before. `pushers` are touching some. */
  step(seconds: number, pushers: readonly Pusher[]): Map<Prop, { place: Vec; velocity: Vec }> {
    const before = new Map<Prop, { place: Vec; velocity: Vec }>();
    if (this.stirred.size === 0 && pushers.length === 0) return before;
    const reach = MAX_PROP_SPEED * seconds;
    const active = this.withinReach(pushers, reach);
    for (const prop of active) before.set(prop, { place: { x: prop.x, y: prop.y }, velocity: prop.velocity });
    const shovers = pushers.map(({ from, radius }) => circleBody(from, radius, { isStatic: true }));
    this.load(active, shovers, reach);

    const walls = [...barriersOf(this.terrain), ...this.raised.keys()];
    const steps = Math.ceil(seconds * STEPS_A_SECOND);
    for (let step = 1; step <= steps; step++) {
      pushers.forEach((pusher, index) => {
        const place = scale(lerpVec(pusher.from, pusher, step / steps), PIXELS_PER_UNIT);
        // The types leave out the third parameter, by which a static body keeps the velocity of its move.
        (Matter.Body.setPosition as (...given: unknown[]) => void)(shovers[index], place, true);
      });
      Matter.Engine.update(this.engine, (1000 * seconds) / steps);
      for (const prop of active) this.follow(prop, walls);
    }

    this.stirred.clear();
    this.revision++;
    for (const [prop, { place }] of before) {
      if (length(prop.velocity) < REST_SPEED) this.stop(prop);
      if (prop.velocity !== ZERO || distance(prop, place) > REST_SPEED * seconds) this.stirred.add(prop);
      else if (distance(prop, place) === 0) before.delete(prop);
    }
    return before;
  }

  /** The stirred and the touched, and every prop that one of those could set moving in turn. */
  private withinReach(pushers: readonly Pusher[], reach: number): Prop[] {
    const isNear = (a: Circle, b: Circle): boolean => distance(a, b) < a.radius + b.radius + reach;
    const active = new Set(
      this.all.filter((prop) => this.stirred.has(prop) || pushers.some((pusher) => isNear(prop, pusher))),
    );
    // A set's loop also visits what is added during it.
    for (const prop of active) for (const other of this.all) if (isNear(prop, other)) active.add(other);
    return [...active];
  }

  /** Gives the engine these bodies, and the ground that the props can reach. */
  private load(props: readonly Prop[], shovers: readonly Matter.Body[], reach: number): void {
    this.ground ??= [...terrainBodies(this.terrain), ...bordersOf(this.terrain).map(wallBody)];
    const isNear = ({ bounds: { min, max } }: Matter.Body): boolean =>
      props.some(({ x, y, radius }) => {
        const outX = Math.max(min.x / PIXELS_PER_UNIT - x, x - max.x / PIXELS_PER_UNIT);
        const outY = Math.max(min.y / PIXELS_PER_UNIT - y, y - max.y / PIXELS_PER_UNIT);
        return Math.max(outX, outY) < radius + reach;
      });
    const ground = [...this.ground, ...this.raised.values()].filter(isNear);
    Matter.Composite.clear(this.engine.world, false);
    Matter.Composite.add(this.engine.world, [
      ...ground,
      ...shovers,
      ...props.map((prop) => this.bodyOf(prop)),
    ]);
  }

  /** Reads a body back. One that was squeezed through a wall, or out of the arena, is put back. */
  private follow(prop: Prop, walls: readonly Rect[]): void {
    const body = this.bodyOf(prop);
    const place = scale(body.position, 1 / PIXELS_PER_UNIT);
    if (place.x === prop.x && place.y === prop.y) return;
    const entry = sweepWalls(prop, place, walls);
    const kept = entry > 0 && entry !== MISS ? prop : clampToArena(this.terrain, place);
    if (distance(kept, place) > 0) {
      Matter.Body.setPosition(body, scale(kept, PIXELS_PER_UNIT));
      Matter.Body.setVelocity(body, ZERO);
    }
    prop.x = kept.x;
    prop.y = kept.y;
    prop.angle = body.angle;
    prop.velocity = scale(Matter.Body.getVelocity(body), 1 / MATTER_SPEED);
    if (length(prop.velocity) > MAX_PROP_SPEED) this.setVelocity(prop, prop.velocity);
  }

  private stop(prop: Prop): void {
    prop.velocity = ZERO;
    Matter.Body.setVelocity(this.bodyOf(prop), ZERO);
    Matter.Body.setAngularVelocity(this.bodyOf(prop), 0);
  }

  private bodyOf(prop: Prop): Matter.Body {
    return this.bodies.get(prop) as Matter.Body;
  }
}

function bordersOf({ width, height }: Terrain): Rect[] {
  return [-1, 1].flatMap((side) => [
    {
      x: width / 2 + (side * (width + BORDER)) / 2,
      y: height / 2,
      width: BORDER,
      height: height + 2 * BORDER,
    },
    {
      x: width / 2,
      y: height / 2 + (side * (height + BORDER)) / 2,
      width: width + 2 * BORDER,
      height: BORDER,
    },
  ]);
}
