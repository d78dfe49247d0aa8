import type { Battlefield } from "../battlefield.ts";
import { TANGLED } from "../units.ts";
import { NearPairs } from "./pairs.ts";
import { GOLDEN_ANGLE } from "./piles.ts";
import type { Strides } from "./strides.ts";

/** Bodies may overlap by this much unpushed, which lets a packed crowd come to rest. */
const SLOP = 0.02;
/** A step that would leave a deeper overlap than this is not taken. */
const DEEPEST_OVERLAP = 0.08;
/** Pairs this near are relaxed too, since other contacts may push them together. */
const NEARLY_TOUCHING = 0.04;

/** The pairs of units that touch in this tick, and what comes of it. */
export class Contacts {
  private readonly near: NearPairs;
  /** Two ids a pair: those of the near pairs that the present pass has to deal with. */
  readonly pairs: Int32Array;
  end = 0;

  constructor(
    private readonly field: Battlefield,
    private readonly strides: Strides,
  ) {
    this.near = new NearPairs(field, strides);
    this.pairs = new Int32Array(this.near.ids.length);
  }

  /** Lists the pairs in which someone moves, and that are about to touch. */
  find(): void {
    this.near.find();
    const { x, y, awake, solid } = this.strides;
    const { radius } = this.field.units;
    const { ids, end } = this.near;
    const { pairs } = this;
    let kept = 0;
    for (let index = 0; index < end; index += 2) {
      const a = ids[index];
      const b = ids[index + 1];
      if ((awake[a] | awake[b]) === 0) continue;
      const dx = x[b] - x[a];
      const dy = y[b] - y[a];
      const range = radius[a] + radius[b] + NEARLY_TOUCHING;
      pairs[kept] = a;
      pairs[kept + 1] = b;
      kept += 2 * (+(dx * dx + dy * dy < range * range) & solid[a] & solid[b]);
    }
    this.end = kept;
  }

  /** One round of pushes. Each pair is set right in turn, by shares of their `give`. */
  relax(): void {
    const { pairs, end, strides } = this;
    const { x, y, give } = strides;
    const { radius } = this.field.units;
    for (let index = 0; index < end; index += 2) {
      const a = pairs[index];
      const b = pairs[index + 1];
      let dx = x[b] - x[a];
      let dy = y[b] - y[a];
      const touching = radius[a] + radius[b] - SLOP;
      if (dx * dx + dy * dy >= touching * touching || give[a] + give[b] === 0) continue;
      if (dx === 0 && dy === 0) {
        dx = 1e-6 * Math.cos((a + b) * GOLDEN_ANGLE);
        dy = 1e-6 * Math.sin((a + b) * GOLDEN_ANGLE);
      }
      const push = (touching / Math.sqrt(dx * dx + dy * dy) - 1) / (give[a] + give[b]);
      x[a] -= dx * push * give[a];
      y[a] -= dy * push * give[a];
      x[b] += dx * push * give[b];
      y[b] += dy * push * give[b];
      strides.wake(a);
      strides.wake(b);
    }
  }

  /** Takes back the steps that relaxing could not make room for, so that no crush can press bodies together. */
  refuseDeepOverlaps(): void {
    this.findAtRisk();
    // A refusal runs back along a queue, so the rounds go through the pairs each way in turn.
    for (let forwards = true; this.refuseOnce(forwards); forwards = !forwards);
  }

  /** Lists the pairs that are too close, or would be if one of the two took back its step. */
  private findAtRisk(): void {
    const { x, y, awake, solid } = this.strides;
    const { x: oldX, y: oldY, radius } = this.field.units;
    const { ids, end } = this.near;
    const { pairs } = this;
    let kept = 0;
    for (let index = 0; index < end; index += 2) {
      const a = ids[index];
      const b = ids[index + 1];
      if ((awake[a] | awake[b]) === 0) continue;
      const least = (radius[a] + radius[b] - DEEPEST_OVERLAP) ** 2;
      const isAtRisk =
        +((x[b] - x[a]) ** 2 + (y[b] - y[a]) ** 2 < least) |
        +((oldX[b] - x[a]) ** 2 + (oldY[b] - y[a]) ** 2 < least) |
        +((x[b] - oldX[a]) ** 2 + (y[b] - oldY[a]) ** 2 < least);
      pairs[kept] = a;
      pairs[kept + 1] = b;
      kept += 2 * (isAtRisk & solid[a] & solid[b]);
    }
    this.end = kept;
  }

  private refuseOnce(forwards: boolean): boolean {
    const { x: oldX, y: oldY, radius, tangled } = this.field.units;
    const { x, y } = this.strides;
    const { pairs, end } = this;
    let refused = false;
    for (let done = 0; done < end; done += 2) {
      const index = forwards ? done : end - 2 - done;
      const a = pairs[index];
      const b = pairs[index + 1];
      const squared = (x[b] - x[a]) ** 2 + (y[b] - y[a]) ** 2;
      if (squared >= (radius[a] + radius[b] - DEEPEST_OVERLAP) ** 2) continue;
      // Those placed or thrown on others need to move to come apart.
      if (tangled[a]) tangled[a] = TANGLED;
      if (tangled[b]) tangled[b] = TANGLED;
      if (tangled[a] || tangled[b] || squared >= (oldX[b] - oldX[a]) ** 2 + (oldY[b] - oldY[a]) ** 2)
        continue;
      // Only the one who did more of the closing, if that is enough.
      const withoutA = (x[b] - oldX[a]) ** 2 + (y[b] - oldY[a]) ** 2;
      const withoutB = (oldX[b] - x[a]) ** 2 + (oldY[b] - y[a]) ** 2;
      const isBStill = x[b] === oldX[b] && y[b] === oldY[b];
      const isAStill = x[a] === oldX[a] && y[a] === oldY[a];
      const culprit = isBStill || (!isAStill && withoutA > withoutB) ? a : b;
      x[culprit] = oldX[culprit];
      y[culprit] = oldY[culprit];
      refused = true;
    }
    return refused;
  }
}
