import { ATTACKING, MOVING } from "@nexusfall/shared/content/units";
import type { Circle } from "@nexusfall/shared/math/shapes";
import type { Hero } from "../../sim/entities.ts";
import type { World } from "../../sim/world.ts";
import type { Battlefield } from "../battlefield.ts";
import { latestLandedThrow } from "../blows.ts";
import type { UnitGrid } from "../grid.ts";
import type { Places } from "../navigation/places.ts";
import { TANGLED } from "../units.ts";
import { Confines } from "./confines.ts";
import { Contacts } from "./contacts.ts";
import { Gait } from "./gait.ts";
import { scatterPiles } from "./piles.ts";
import { RightOfWay } from "./right-of-way.ts";
import { Strides } from "./strides.ts";

const RELAXATIONS = 2;

/** How fast a hero's body clears units out of its way. */
const YIELD_SPEED = 3;
/** A slower step is not worth taking: it would be a shiver, and cost bytes on the wire. */
const MIN_SPEED = 0.4;
/** A walker stands its ground against a push that would carry it backwards slower than this. */
const NUDGE_SPEED = 2;

/** Carries out what steering chose: turn, walk, give way, and keep out of walls and of each other. */
export class Movement {
  private readonly strides: Strides;
  private readonly gait: Gait;
  private readonly contacts: Contacts;
  private readonly rightOfWay: RightOfWay;
  private readonly confines: Confines;
  private readonly body: Circle = { x: 0.5, y: 0.5, radius: 0.5 };

  constructor(
    private readonly field: Battlefield,
    places: readonly Places[],
  ) {
    this.strides = new Strides(field.units.capacity, field.tickRate);
    this.confines = new Confines(field, this.strides, places);
    this.rightOfWay = new RightOfWay(field, this.strides);
    this.gait = new Gait(field, this.strides);
    this.contacts = new Contacts(field, this.strides);
  }

  step(world: World): void {
    this.muster();
    this.gait.turn();
    this.gait.walk();
    for (const hero of world.heroes) for (const grid of this.field.grids) this.yieldTo(hero, grid);
    this.rightOfWay.cross();
    this.contacts.find();
    this.rightOfWay.claim(this.contacts);
    const checked = this.confines.findHemmedIn(0);
    this.confines.keepOut();
    for (let round = 0; round < RELAXATIONS; round++) this.contacts.relax();
    scatterPiles(this.field, this.strides);
    this.limitSteps();
    this.confines.findHemmedIn(checked);
    this.confines.fileIntoPlaces();
    this.confines.keepOut();
    this.refuseShivers();
    this.contacts.refuseDeepOverlaps();
    this.arrive();
  }

  /** Lists who may move. Attackers and units on hold are rooted: nothing pushes them. */
  private muster(): void {
    const {
      slots,
      alive,
      state,
      hold,
      radius,
      x,
      y,
      velocityX,
      velocityY,
      tangled,
      thrownUntil,
      squeezesUntil,
    } = this.field.units;
    const { strides } = this;
    const { give, solid, airborne, awake, movers } = strides;
    const { time } = this.field;
    const landed = latestLandedThrow(this.field);
    let count = 0;
    strides.x.set(x);
    strides.y.set(y);
    for (let id = 0; id < slots; id++) {
      const isFree = +(state[id] !== ATTACKING) & alive[id] & ~hold[id];
      const stirs =
        +(state[id] === MOVING) | +(velocityX[id] !== 0) | +(velocityY[id] !== 0) | +(tangled[id] > 0);
      give[id] = isFree / (radius[id] * radius[id]);
      airborne[id] = +(thrownUntil[id] > landed);
      solid[id] = alive[id] & ~airborne[id] & +(squeezesUntil[id] <= time);
      awake[id] = isFree & stirs;
      movers[count] = id;
      count += isFree & stirs;
      tangled[id] >>= 1;
    }
    strides.count = count;
  }

  private yieldTo(hero: Hero, grid: UnitGrid): void {
    if (hero.health <= 0) return;
    const { body, strides } = this;
    const { units, tickRate } = this.field;
    body.x = hero.x;
    body.y = hero.y;
    body.radius = hero.radius + grid.largestRadius;
    for (let index = grid.gather(body) - 1; index >= 0; index--) {
      const id = grid.found[index];
      const dx = strides.x[id] - body.x;
      const dy = strides.y[id] - body.y || 1e-3;
      const distance = Math.sqrt(dx * dx + dy * dy);
      const depth = Math.min(hero.radius + units.radius[id] - distance, YIELD_SPEED / tickRate);
      if (depth <= 0 || strides.give[id] === 0) continue;
      strides.x[id] += (dx / distance) * depth;
      strides.y[id] += (dy / distance) * depth;
      strides.wake(id);
    }
  }

  /** However it is jostled, a unit on its feet goes no faster than a walk. */
  private limitSteps(): void {
    const { x: oldX, y: oldY } = this.field.units;
    const { movers, count, x, y, airborne, longestWalk } = this.strides;
    for (let index = 0; index < count; index++) {
      const id = movers[index];
      const dx = x[id] - oldX[id];
      const dy = y[id] - oldY[id];
      if (dx * dx + dy * dy <= 1.001 * longestWalk * longestWalk || airborne[id]) continue;
      const kept = longestWalk / Math.sqrt(dx * dx + dy * dy);
      x[id] = oldX[id] + dx * kept;
      y[id] = oldY[id] + dy * kept;
    }
  }

  /** A unit never steps straight back from its last step, nor creeps: it stands for the tick instead. */
  private refuseShivers(): void {
    const { field } = this;
    const { x: oldX, y: oldY, velocityX, velocityY, facingX, facingY, state, tangled } = field.units;
    const nudge = (NUDGE_SPEED / field.tickRate) ** 2;
    const { movers, count, x, y } = this.strides;
    const least = (MIN_SPEED / field.tickRate) ** 2;
    for (let index = 0; index < count; index++) {
      const id = movers[index];
      const dx = x[id] - oldX[id];
      const dy = y[id] - oldY[id];
      const isCarriedBack = dx * facingX[id] + dy * facingY[id] < 0 && dx * dx + dy * dy < nudge;
      const isJostle = !tangled[id] && (state[id] === MOVING ? isCarriedBack : dx * dx + dy * dy < least);
      if (!isJostle && dx * velocityX[id] + dy * velocityY[id] >= 0) continue;
      x[id] = oldX[id];
      y[id] = oldY[id];
    }
  }

  /** A unit's velocity is the step that it really took, so one that is held up stops pressing. */
  private arrive(): void {
    const { field } = this;
    const { x, y, velocityX, velocityY, tangled } = field.units;
    const { movers, count, x: nextX, y: nextY, solid } = this.strides;
    for (let index = 0; index < count; index++) {
      const id = movers[index];
      velocityX[id] = (nextX[id] - x[id]) * field.tickRate;
      velocityY[id] = (nextY[id] - y[id]) * field.tickRate;
      x[id] = nextX[id];
      y[id] = nextY[id];
      // It may end up inside someone.
      if (!solid[id]) tangled[id] = TANGLED;
    }
  }
}
