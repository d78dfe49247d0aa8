import { radians } from "@nexusfall/shared/math/angle";
import { approachShare } from "@nexusfall/shared/math/scalar";
import type { Circle } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import { ATTACKING, MOVING, UNIT_KINDS } from "@nexusfall/shared/rules/units";
import type { World } from "../../world.ts";
import type { Battlefield } from "../battlefield.ts";
import { isAirborne, unitsIn } from "../blows.ts";
import { type Places, SOLDIER } from "../navigation/places.ts";
import { NEXUS_TARGET } from "../targeting.ts";
import { LARGEST_RADIUS } from "../units.ts";
import { Contacts } from "./contacts.ts";
import { Strides } from "./strides.ts";

const TURN_RATE = radians(720);
/** The gap between a unit's velocity and the one that it wants halves this often. */
const PACE_HALF_LIFE = 0.06;
const THROW_HALF_LIFE = 0.12;
const REST_SPEED = 0.3;
const RELAXATIONS = 3;
/** How fast a hero's body clears units out of its way. */
const YIELD_SPEED = 4;
const FASTEST_SPEED = 13;

/** Carries out what steering chose: turn, walk, give way, and keep out of walls. */
export class Movement {
  private readonly strides: Strides;
  private readonly contacts: Contacts;
  /** The awake units that are near something solid. */
  private readonly hemmedIn: number[] = [];
  private readonly body: Circle = { x: 0.5, y: 0.5, radius: 0.5 };
  private readonly end: Vec = { x: 0.5, y: 0.5 };
  private readonly lastX: Float32Array;
  private readonly lastY: Float32Array;

  constructor(
    private readonly field: Battlefield,
    private readonly places: readonly Places[],
  ) {
    this.strides = new Strides(field.units.capacity);
    this.contacts = new Contacts(field, this.strides);
    this.lastX = new Float32Array(field.units.capacity);
    this.lastY = new Float32Array(field.units.capacity);
  }

  step(world: World): void {
    this.turn();
    this.walk();
    this.yieldToHeroes(world);
    this.contacts.find();
    this.contacts.askArchersToYield();
    this.findHemmedIn();
    for (let round = 0; round < RELAXATIONS; round++) {
      this.keepOutOfSolids();
      this.contacts.relax();
    }
    this.contacts.releaseSettled();
    this.fileIntoPlaces();
    this.arrive();
  }

  private turn(): void {
    const { slots, state, facingX, facingY, aimX, aimY } = this.field.units;
    const cos = Math.cos(TURN_RATE / this.field.tickRate);
    const sin = Math.sin(TURN_RATE / this.field.tickRate);
    for (let id = 0; id < slots; id++) {
      if (state[id] !== MOVING) continue;
      const x = facingX[id];
      const y = facingY[id];
      if (x * aimX[id] + y * aimY[id] >= cos) {
        facingX[id] = aimX[id];
        facingY[id] = aimY[id];
        continue;
      }
      const turn = x * aimY[id] - y * aimX[id] >= 0 ? sin : -sin;
      facingX[id] = x * cos - y * turn;
      facingY[id] = x * turn + y * cos;
    }
  }

  private walk(): void {
    const { units, tickRate } = this.field;
    const {
      slots,
      alive,
      state,
      hold,
      kind,
      radius,
      x,
      y,
      velocityX,
      velocityY,
      facingX,
      facingY,
      aimX,
      aimY,
    } = units;
    const { x: nextX, y: nextY, give, awake } = this.strides;
    const seconds = 1 / tickRate;
    const walking = approachShare(seconds, PACE_HALF_LIFE);
    const flying = approachShare(seconds, THROW_HALF_LIFE);
    for (let id = 0; id < slots; id++) {
      let vx = velocityX[id];
      let vy = velocityY[id];
      const isRooted = state[id] === ATTACKING || hold[id] || !alive[id];
      const isWalking = state[id] === MOVING;
      give[id] = isRooted ? 0 : 1 / (radius[id] * radius[id]);
      awake[id] = +(!isRooted && (isWalking || vx !== 0 || vy !== 0 || units.settlingFor[id] > 0));
      if (isRooted) {
        vx = 0;
        vy = 0;
      } else if (isAirborne(units, id)) {
        vx -= vx * flying;
        vy -= vy * flying;
      } else if (isWalking) {
        // It slows in a turn, and stands until it faces within a right angle of its aim.
        const speed =
          UNIT_KINDS[kind[id]].speed * Math.max(facingX[id] * aimX[id] + facingY[id] * aimY[id], 0);
        vx += (facingX[id] * speed - vx) * walking;
        vy += (facingY[id] * speed - vy) * walking;
      } else {
        const kept = vx * vx + vy * vy < REST_SPEED * REST_SPEED ? 0 : 1 - walking;
        vx *= kept;
        vy *= kept;
      }
      velocityX[id] = vx;
      velocityY[id] = vy;
      nextX[id] = x[id] + vx * seconds;
      nextY[id] = y[id] + vy * seconds;
    }
  }

  private yieldToHeroes(world: World): void {
    const { x, y, give, awake } = this.strides;
    const { radius } = this.field.units;
    for (const hero of world.heroes) {
      if (hero.health <= 0) continue;
      for (let team = 0; team < 2; team++) {
        for (const id of unitsIn(
          this.field,
          { x: hero.x, y: hero.y, radius: hero.radius + LARGEST_RADIUS + 0.2 },
          team,
        )) {
          const dx = x[id] - hero.x;
          const dy = y[id] - hero.y || 1e-3;
          const distance = Math.sqrt(dx * dx + dy * dy);
          const depth = Math.min(hero.radius + radius[id] - distance, YIELD_SPEED / this.field.tickRate);
          if (depth <= 0 || give[id] === 0) continue;
          x[id] += (dx / distance) * depth;
          y[id] += (dy / distance) * depth;
          awake[id] = 1;
        }
      }
    }
  }

  private findHemmedIn(): void {
    const { units, solids } = this.field;
    const { body } = this;
    this.hemmedIn.length = 0;
    for (let id = 0; id < units.slots; id++) {
      if (!this.strides.awake[id]) continue;
      body.x = units.x[id];
      body.y = units.y[id];
      if (solids.mayTouch(body)) this.hemmedIn.push(id);
    }
  }

  private keepOutOfSolids(): void {
    for (const id of this.hemmedIn) this.slide(id);
  }

  private slide(id: number): void {
    const { units, solids } = this.field;
    const { body, end, strides } = this;
    body.x = units.x[id];
    body.y = units.y[id];
    body.radius = units.radius[id];
    end.x = strides.x[id];
    end.y = strides.y[id];
    solids.slide(body, end);
    strides.x[id] = body.x;
    strides.y[id] = body.y;
  }

  private fileIntoPlaces(): void {
    const { units } = this.field;
    const { x, y } = this.strides;
    for (const id of this.hemmedIn) {
      if (units.targetSort[id] !== NEXUS_TARGET || units.kind[id] !== SOLDIER) continue;
      const places = this.places[units.target[id]];
      if (!places) continue;
      const dx = x[id] - places.nexus.x;
      const dy = y[id] - places.nexus.y;
      const distance = Math.sqrt(dx * dx + dy * dy);
      if (distance > places.range) continue;
      const place = places.nearestFree({ x: x[id], y: y[id] }, 1);
      if (!place) continue;
      if (Math.hypot(place.x - x[id], place.y - y[id]) < 0.12) {
        x[id] = place.x;
        y[id] = place.y;
        place.free = false;
      } else {
        x[id] = places.nexus.x + (dx / distance) * (places.range + 0.001);
        y[id] = places.nexus.y + (dy / distance) * (places.range + 0.001);
      }
    }
  }

  private arrive(): void {
    const { units, solids, tickRate } = this.field;
    const { slots, x, y, velocityX, velocityY, kind } = units;
    const { x: nextX, y: nextY, awake } = this.strides;
    const { body, lastX, lastY } = this;
    for (let id = 0; id < slots; id++) {
      if (!awake[id]) {
        lastX[id] = 0;
        lastY[id] = 0;
        continue;
      }
      body.x = x[id];
      body.y = y[id];
      if (solids.mayTouch(body)) this.slide(id);
      let vx = (nextX[id] - x[id]) * tickRate;
      let vy = (nextY[id] - y[id]) * tickRate;
      if (vx * lastX[id] + vy * lastY[id] < 0 && !isAirborne(units, id)) {
        lastX[id] = 0;
        lastY[id] = 0;
        velocityX[id] = 1e-6;
        velocityY[id] = 0;
        continue;
      }
      x[id] = nextX[id];
      y[id] = nextY[id];
      lastX[id] = vx;
      lastY[id] = vy;
      const speed = Math.sqrt(vx * vx + vy * vy);
      const most = isAirborne(units, id) ? FASTEST_SPEED : UNIT_KINDS[kind[id]].speed;
      if (speed > most) {
        vx *= most / speed;
        vy *= most / speed;
      }
      velocityX[id] = vx;
      velocityY[id] = vy;
    }
  }
}
