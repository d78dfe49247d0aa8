import type { Circle } from "@nexusfall/shared/math/shapes";
import { ATTACKING, MOVING, UNIT_KINDS } from "@nexusfall/shared/rules/units";
import type { Battlefield } from "../battlefield.ts";
import type { UnitGrid } from "../grid.ts";
import type { Strides } from "./strides.ts";

/** Bodies may overlap by this much unpushed, which lets a packed crowd come to rest. */
const SLOP = 0.02;
/** Pairs this near are listed too, since other contacts may push them together. */
const MARGIN = 0.06;
/** Bounds the work when many units are placed on one spot. */
const MOST_CONTACTS = 10;
const GOLDEN_ANGLE = 2.399963;
const YIELD_SECONDS = 0.4;

/** Finds the pairs of units that touch, and pushes them apart. */
export class Contacts {
  /** Two ids a pair. */
  private readonly pairs: Int32Array;
  private end = 0;
  private readonly area: Circle = { x: 0.5, y: 0.5, radius: 0.5 };
  /** The grid holds where units were, not where they are going. */
  private readonly lookout: number;

  constructor(
    private readonly field: Battlefield,
    private readonly strides: Strides,
  ) {
    this.pairs = new Int32Array(4 * MOST_CONTACTS * field.units.capacity);
    this.lookout = MARGIN + Math.max(...UNIT_KINDS.map((kind) => kind.speed)) / field.tickRate;
  }

  find(): void {
    const { units, grids } = this.field;
    const { awake } = this.strides;
    this.end = 0;
    for (let id = 0; id < units.slots; id++) {
      if (!awake[id]) continue;
      this.findAmong(grids[0], id);
      this.findAmong(grids[1], id);
    }
  }

  /** One round of pushes. Each pair is set right in turn, by shares of their `give`. */
  relax(): void {
    const { x, y, give, awake } = this.strides;
    const { radius } = this.field.units;
    const { pairs, end } = this;
    for (let index = 0; index < end; index += 2) {
      const a = pairs[index];
      const b = pairs[index + 1];
      let dx = x[b] - x[a];
      let dy = y[b] - y[a];
      const touching = radius[a] + radius[b] - SLOP;
      if (dx * dx + dy * dy >= touching * touching) continue;
      if (dx === 0 && dy === 0) {
        dx = 1e-6 * Math.cos((a + b) * GOLDEN_ANGLE);
        dy = 1e-6 * Math.sin((a + b) * GOLDEN_ANGLE);
      }
      const push = (touching / Math.sqrt(dx * dx + dy * dy) - 1) / (give[a] + give[b]);
      x[a] -= dx * push * give[a];
      y[a] -= dy * push * give[a];
      x[b] += dx * push * give[b];
      y[b] += dy * push * give[b];
      if (give[b] > 0) awake[b] = 1;
    }
  }

  /** An archer lowers its bow for a moment when a melee ally walks into it, and can then be pushed aside. */
  askArchersToYield(): void {
    const { state, kind, team, hold, yieldingFor } = this.field.units;
    const { pairs, end } = this;
    for (let index = 0; index < end; index += 2) {
      const walker = pairs[index];
      const archer = pairs[index + 1];
      if (
        state[archer] !== ATTACKING ||
        state[walker] !== MOVING ||
        team[walker] !== team[archer] ||
        hold[archer]
      )
        continue;
      if (UNIT_KINDS[kind[archer]].ranged && !UNIT_KINDS[kind[walker]].ranged)
        yieldingFor[archer] = YIELD_SECONDS;
    }
  }

  /** Newcomers that overlap nobody are done settling. */
  releaseSettled(): void {
    const { x, y } = this.strides;
    const { radius, settlingFor } = this.field.units;
    const { pairs, end } = this;
    for (let index = 0; index < end; index += 2) {
      const a = pairs[index];
      const b = pairs[index + 1];
      if (settlingFor[a] <= 0 && settlingFor[b] <= 0) continue;
      if ((x[b] - x[a]) ** 2 + (y[b] - y[a]) ** 2 > (radius[a] + radius[b] - 3 * SLOP) ** 2) continue;
      if (settlingFor[a] > 0) settlingFor[a] = 1.5 / this.field.tickRate;
      if (settlingFor[b] > 0) settlingFor[b] = 1.5 / this.field.tickRate;
    }
  }

  private findAmong(grid: UnitGrid, id: number): void {
    const { x, y, awake } = this.strides;
    const { radius, alive } = this.field.units;
    const { area, pairs } = this;
    area.x = x[id];
    area.y = y[id];
    area.radius = radius[id] + grid.largestRadius + this.lookout;
    const count = grid.gather(area);
    let end = this.end;
    const limit = end + 2 * MOST_CONTACTS;
    for (let index = 0; index < count && end < limit; index++) {
      const other = grid.found[index];
      if ((awake[other] && other <= id) || !alive[other]) continue;
      if ((x[other] - area.x) ** 2 + (y[other] - area.y) ** 2 > (radius[id] + radius[other] + MARGIN) ** 2)
        continue;
      pairs[end++] = id;
      pairs[end++] = other;
    }
    this.end = end;
  }
}
