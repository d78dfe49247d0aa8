import { distance, type Vec } from "@nexusfall/shared/math/vec";
import { buildWorld, tickCount } from "../../../server/scenario/build.ts";
import type { Scenario } from "../../../server/scenario/parse.ts";
import type { Units } from "../../../server/sim/armies/units.ts";
import type { Contender } from "./contender.ts";

/** Every unit's position at every tick of a run. */
export class Recording {
  /** As they were at the start. */
  readonly units: Units;
  readonly ids: number[];
  readonly lastTick: number;
  private readonly frames: { x: Float64Array; y: Float64Array }[] = [];

  constructor(
    contender: Contender,
    readonly scenario: Scenario,
  ) {
    this.units = buildWorld(scenario).units;
    this.ids = Array.from({ length: this.units.slots }, (_, id) => id);
    this.lastTick = tickCount(scenario);
    const run = contender.start(scenario);
    for (let tick = 0; tick <= this.lastTick; tick++) {
      if (tick > 0) run.step();
      run.giveOrders?.();
      const { x, y } = run.positions();
      this.frames.push({ x: new Float64Array(x), y: new Float64Array(y) });
    }
    run.close?.();
  }

  at(tick: number, id: number): Vec {
    return { x: this.frames[tick].x[id], y: this.frames[tick].y[id] };
  }

  /** When something first holds; Infinity if it never does. */
  secondsUntil(holds: (tick: number) => boolean): number {
    const tick = this.frames.findIndex((_, index) => holds(index));
    return tick < 0 ? Infinity : tick / this.scenario.tickRate;
  }

  /** The deepest that any two bodies ever overlap. */
  worstOverlap(): number {
    const { radius } = this.units;
    const widest = 2 * Math.max(...radius);
    const order = [...this.ids];
    let worst = 0;
    for (const { x, y } of this.frames) {
      order.sort((a, b) => x[a] - x[b]);
      for (let first = 0; first < order.length; first++) {
        const a = order[first];
        for (let second = first + 1; second < order.length && x[order[second]] - x[a] < widest; second++) {
          const b = order[second];
          worst = Math.max(worst, radius[a] + radius[b] - Math.sqrt((x[a] - x[b]) ** 2 + (y[a] - y[b]) ** 2));
        }
      }
    }
    return worst;
  }

  walked(id: number, fromTick: number, toTick: number): number {
    let sum = 0;
    for (let tick = fromTick; tick < toTick; tick++)
      sum += distance(this.at(tick, id), this.at(tick + 1, id));
    return sum;
  }
}
