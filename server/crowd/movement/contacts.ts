import { OVERLAPPING } from "../agents.ts";
import type { CrowdData } from "../crowd-data.ts";
import { NearPairs } from "./pairs.ts";
import { GOLDEN_ANGLE } from "./piles.ts";
import type { ProposedSteps } from "./proposed-steps.ts";

/** Bodies may overlap by this much unpushed, which lets a packed crowd come to rest. */
const SLOP = 0.02;
/** A step that would leave a deeper overlap than this is not taken. */
const DEEPEST_OVERLAP = 0.08;
/** Pairs this near are relaxed too, since other contacts may push them together. */
const NEARLY_TOUCHING = 0.04;

/** The pairs of agents that touch in this tick, and what comes of it. */
export class Contacts {
  private readonly near: NearPairs;
  /** Two ids a pair: those of the near pairs that the present pass has to deal with. */
  readonly pairs: Int32Array;
  end = 0;

  constructor(
    private readonly crowd: CrowdData,
    private readonly steps: ProposedSteps,
  ) {
    this.near = new NearPairs(crowd, steps);
    this.pairs = new Int32Array(this.near.ids.length);
  }

  /** Lists the pairs in which someone moves, and that are about to touch. */
  find(): void {
    this.near.find();
    const { x, y, awake, solid } = this.steps;
    const { radius } = this.crowd.agents;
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

  /** One round of pushes. Each pair is set right in turn, in proportion to `inverseMass`. */
  relax(): void {
    const { pairs, end, steps } = this;
    const { x, y, inverseMass } = steps;
    const { radius } = this.crowd.agents;
    for (let index = 0; index < end; index += 2) {
      const a = pairs[index];
      const b = pairs[index + 1];
      let dx = x[b] - x[a];
      let dy = y[b] - y[a];
      const touching = radius[a] + radius[b] - SLOP;
      if (dx * dx + dy * dy >= touching * touching || inverseMass[a] + inverseMass[b] === 0) continue;
      if (dx === 0 && dy === 0) {
        dx = 1e-6 * Math.cos((a + b) * GOLDEN_ANGLE);
        dy = 1e-6 * Math.sin((a + b) * GOLDEN_ANGLE);
      }
      const push = (touching / Math.sqrt(dx * dx + dy * dy) - 1) / (inverseMass[a] + inverseMass[b]);
      x[a] -= dx * push * inverseMass[a];
      y[a] -= dy * push * inverseMass[a];
      x[b] += dx * push * inverseMass[b];
      y[b] += dy * push * inverseMass[b];
      steps.wake(a);
      steps.wake(b);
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
    const { x, y, awake, solid } = this.steps;
    const { x: oldX, y: oldY, radius } = this.crowd.agents;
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
    const { x: oldX, y: oldY, radius, overlapping } = this.crowd.agents;
    const { x, y } = this.steps;
    const { pairs, end } = this;
    let refused = false;
    for (let done = 0; done < end; done += 2) {
      const index = forwards ? done : end - 2 - done;
      const a = pairs[index];
      const b = pairs[index + 1];
      const squared = (x[b] - x[a]) ** 2 + (y[b] - y[a]) ** 2;
      if (squared >= (radius[a] + radius[b] - DEEPEST_OVERLAP) ** 2) continue;
      // Those placed or thrown on others need to move to come apart.
      if (overlapping[a]) overlapping[a] = OVERLAPPING;
      if (overlapping[b]) overlapping[b] = OVERLAPPING;
      if (overlapping[a] || overlapping[b] || squared >= (oldX[b] - oldX[a]) ** 2 + (oldY[b] - oldY[a]) ** 2)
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
