import { ATTACKING, MOVING, UNIT_KINDS } from "@nexusfall/shared/content/units";
import { dot, length, scale, subtract, type Vec } from "@nexusfall/shared/math/vec";
import type { Battlefield } from "../battlefield.ts";
import { SMALL_RADIUS, TANGLED } from "../units.ts";
import type { Contacts } from "./contacts.ts";
import type { Strides } from "./strides.ts";

const HELD_UP_SPEED = 1.2;
const YIELD_SECONDS = 0.5;
const EXCHANGE_SECONDS = 0.3;
/** A soldier this stuck changes places with the archer ahead. */
const EXCHANGE_FALLBACK = 3;

/** One unit's half of an exchange of places. */
interface Crossing {
  id: number;
  generation: number;
  stride: Vec;
  ticksLeft: number;
}

/** Lets melee units through their own archers, who would otherwise wall them in: attackers cannot be pushed. */
export class RightOfWay {
  private crossings: Crossing[] = [];

  constructor(
    private readonly field: Battlefield,
    private readonly strides: Strides,
  ) {}

  claim({ pairs, end }: Contacts): void {
    const { kind } = this.field.units;
    for (let index = 0; index < end; index += 2) {
      const a = pairs[index];
      const b = pairs[index + 1];
      if (UNIT_KINDS[kind[a]].ranged === UNIT_KINDS[kind[b]].ranged) continue;
      if (UNIT_KINDS[kind[a]].ranged) this.meet(b, a);
      else this.meet(a, b);
    }
  }

  /** Those who are changing places brush past each other, and nobody can push them off course. */
  cross(): void {
    if (this.crossings.length === 0) return;
    const { units } = this.field;
    const { strides } = this;
    this.crossings = this.crossings.filter(
      ({ id, generation, ticksLeft }) =>
        ticksLeft > 0 && units.alive[id] && units.generation[id] === generation,
    );
    for (const crossing of this.crossings) {
      const { id, stride } = crossing;
      crossing.ticksLeft--;
      strides.wake(id);
      strides.give[id] = 0;
      strides.x[id] = units.x[id] + stride.x;
      strides.y[id] = units.y[id] + stride.y;
      units.velocityX[id] = 0;
      units.velocityY[id] = 0;
      units.tangled[id] = TANGLED;
    }
  }

  private meet(walker: number, archer: number): void {
    const { state, team, hold, radius, fallback, tangled, yieldingUntil, velocityX, velocityY } =
      this.field.units;
    if (state[walker] !== MOVING || hold[archer] || team[walker] !== team[archer]) return;
    if (
      velocityX[walker] ** 2 + velocityY[walker] ** 2 > HELD_UP_SPEED ** 2 ||
      tangled[walker] ||
      tangled[archer]
    )
      return;
    if (fallback[walker] >= EXCHANGE_FALLBACK && radius[walker] <= SMALL_RADIUS)
      this.exchange(walker, archer);
    else if (state[archer] === ATTACKING) yieldingUntil[archer] = this.field.time + YIELD_SECONDS;
  }

  /** For ranks packed so tight that the archer has nowhere to step. */
  private exchange(walker: number, archer: number): void {
    const { units, tickRate } = this.field;
    const offset = subtract(units.positionOf(archer), units.positionOf(walker));
    if (dot(offset, { x: units.desiredX[walker], y: units.desiredY[walker] }) < length(offset) / 2) return;
    const ticksLeft = Math.round(EXCHANGE_SECONDS * tickRate);
    for (const [id, sign] of [
      [walker, 1],
      [archer, -1],
    ]) {
      this.crossings.push({
        id,
        generation: units.generation[id],
        stride: scale(offset, sign / ticksLeft),
        ticksLeft,
      });
      units.state[id] = MOVING;
      units.tangled[id] = TANGLED;
    }
  }
}
