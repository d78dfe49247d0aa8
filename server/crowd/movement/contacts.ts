import { GOLDEN_ANGLE } from "@nexusfall/shared/math/angle";
import { MOVING, NONE, OVERLAPPING } from "../agents.ts";
import type { CrowdData } from "../crowd-data.ts";
import type { AgentGrid } from "../grid.ts";
import { DEEPEST_OVERLAP, NearPairs } from "./pairs.ts";
import type { ProposedSteps } from "./proposed-steps.ts";

/** Bodies may overlap by this much unpushed, which lets a packed crowd come to rest. */
const SLOP = 0.03;
/** Pairs this near are relaxed too, since other contacts may push them together. */
const NEARLY_TOUCHING = 0.04;
/** The way in which two agents on one spot come apart, by the sum of their ids. */
const TIE_BREAKS = Float64Array.from({ length: 128 }, (_, index) => 1e-6 * Math.cos(index * GOLDEN_ANGLE));

/** The pairs of agents that touch in this tick, and what comes of it. */
export class Contacts {
  private readonly near: NearPairs;
  /** Those of the near pairs that the present pass has to deal with. */
  private readonly pairs: Int32Array;
  /** Agents that are not where the search for pairs took them to be going, and have yet to be checked. */
  private readonly strays: number[] = [];

  constructor(
    private readonly crowd: CrowdData,
    private readonly steps: ProposedSteps,
  ) {
    this.near = new NearPairs(crowd, steps);
    this.pairs = new Int32Array(this.near.pairs.length);
  }

  /** Pushes apart the agents whose steps have brought them into each other. */
  separate(): void {
    this.near.find();
    const count = this.listNearerThan(NEARLY_TOUCHING);
    this.relax(count);
    // Walkers get through a gap sooner for a second round. Those who wait, or have a wide lane, need none.
    this.relax(this.keepWalkers(count));
  }

  /** Takes back the steps that relaxing could not make room for, so that no crush can press bodies together. */
  refuseDeepOverlaps(): void {
    const { agents, grids } = this.crowd;
    const { steps, pairs, strays } = this;
    for (let index = this.listNearerThan(-DEEPEST_OVERLAP) - 1; index >= 0; index--)
      this.refuse(pairs[index] >>> 16, pairs[index] & 0xffff);
    for (let index = steps.firstWoken; index < steps.count; index++) {
      const id = steps.movers[index];
      if (agents.x[id] !== steps.fromX[id] || agents.y[id] !== steps.fromY[id]) strays.push(id);
    }
    // A step taken back may leave its agent in the way of the next, and so on along a queue.
    for (let id = strays.pop(); id !== undefined; id = strays.pop()) {
      this.refuseAround(id, grids[agents.team[id]]);
      if (!agents.farFromTarget[id]) this.refuseAround(id, grids[1 - agents.team[id]]);
    }
  }

  /** Lists the near pairs with less than `gap` between their edges, and counts them. */
  private listNearerThan(gap: number): number {
    const { x, y, radius } = this.crowd.agents;
    const { pairs: near, count } = this.near;
    const { pairs } = this;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const pair = near[index];
      const a = pair >>> 16;
      const b = pair & 0xffff;
      const dx = x[b] - x[a];
      const dy = y[b] - y[a];
      const range = radius[a] + radius[b] + gap;
      pairs[kept] = pair;
      kept += +(dx * dx + dy * dy < range * range);
    }
    return kept;
  }

  /** Keeps the pairs in which both walk, outside the lanes, and counts them. */
  private keepWalkers(count: number): number {
    const { state, lane } = this.crowd.agents;
    const { pairs } = this;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const pair = pairs[index];
      pairs[kept] = pair;
      const a = pair >>> 16;
      kept += +(state[a] === MOVING) & +(state[pair & 0xffff] === MOVING) & +(lane[a] === NONE);
    }
    return kept;
  }

  /** One round of pushes. Each pair is set right in turn, in proportion to `inverseMass`. */
  private relax(count: number): void {
    const { pairs, steps } = this;
    const { x, y, radius, inverseMass, awake } = this.crowd.agents;
    const { ghost } = steps;
    for (let index = 0; index < count; index++) {
      const a = pairs[index] >>> 16;
      const b = pairs[index] & 0xffff;
      const aX = x[a];
      const aY = y[a];
      const bX = x[b];
      const bY = y[b];
      let dx = bX - aX;
      let dy = bY - aY;
      const touching = radius[a] + radius[b] - SLOP;
      if (dx * dx + dy * dy >= touching * touching) continue;
      const aShare = inverseMass[a];
      const bShare = inverseMass[b];
      if (ghost[a] | ghost[b] || aShare + bShare === 0) continue;
      const isTied = +(dx === 0) & +(dy === 0);
      dx += isTied * TIE_BREAKS[(a + b) & 127];
      dy += isTied * 5e-7;
      const distance = Math.sqrt(dx * dx + dy * dy);
      const push = (touching - distance) / (distance * (aShare + bShare));
      x[a] = aX - dx * push * aShare;
      y[a] = aY - dy * push * aShare;
      x[b] = bX + dx * push * bShare;
      y[b] = bY + dy * push * bShare;
      if (awake[a] & awake[b]) continue;
      steps.wake(a);
      steps.wake(b);
    }
  }

  private refuseAround(id: number, grid: AgentGrid): void {
    for (let index = this.near.gatherAround(id, grid) - 1; index >= 0; index--)
      if (grid.found[index] !== id) this.refuse(id, grid.found[index]);
  }

  /** Those placed or thrown on others need to move to come apart. So does one at rest under them, even into the next. */
  private loosen(id: number): void {
    const { overlapping, state, inverseMass, awake } = this.crowd.agents;
    if (!overlapping[id] && (state[id] === MOVING || inverseMass[id] === 0)) return;
    overlapping[id] = OVERLAPPING;
    awake[id] = 1;
  }

  private refuse(a: number, b: number): void {
    const { x, y, radius, overlapping } = this.crowd.agents;
    const squared = (x[b] - x[a]) ** 2 + (y[b] - y[a]) ** 2;
    if (squared >= (radius[a] + radius[b] - DEEPEST_OVERLAP) ** 2) return;
    const { fromX, fromY, ghost } = this.steps;
    if (ghost[a] | ghost[b]) return;
    if (overlapping[a] | overlapping[b]) {
      this.loosen(a);
      this.loosen(b);
      return;
    }
    if (squared >= (fromX[b] - fromX[a]) ** 2 + (fromY[b] - fromY[a]) ** 2) return;
    // Only the one who did more of the closing, if that is enough.
    const withoutA = (x[b] - fromX[a]) ** 2 + (y[b] - fromY[a]) ** 2;
    const withoutB = (fromX[b] - x[a]) ** 2 + (fromY[b] - y[a]) ** 2;
    const isBStill = x[b] === fromX[b] && y[b] === fromY[b];
    const isAStill = x[a] === fromX[a] && y[a] === fromY[a];
    const culprit = isBStill || (!isAStill && withoutA > withoutB) ? a : b;
    this.steps.takeBack(culprit, this.crowd.time);
    this.strays.push(culprit);
  }
}
