import { scratchCircle } from "@nexusfall/shared/math/shapes";
import type { AgentKind } from "../agents.ts";
import type { CrowdData } from "../crowd-data.ts";
import type { AgentGrid } from "../grid.ts";
import type { ProposedSteps } from "./proposed-steps.ts";

/** Bounds the work when many agents are placed on one spot. */
const MAX_NEIGHBOURS = 24;
/** An agent adds that many in the sweep, and again in each of two searches round it. */
const MAX_PAIRS = 3 * MAX_NEIGHBOURS;

/** The sweep serves agents up to this many times the standard speed. A faster one has a search of its own. */
const SWEPT_PACE = 1.7;
/** A step that would leave a deeper overlap than this is not taken. A shallower one can wait for the next tick. */
export const DEEPEST_OVERLAP = 0.08;

/** Two agents of up to this speed can run into each other within a tick from this far apart, edge to edge. */
function closingRange(speed: number, standard: AgentKind, tickRate: number): number {
  return Math.max((2 * standard.speed) / tickRate, (2 * speed) / tickRate - DEEPEST_OVERLAP);
}

/** The same for two swept agents, centre to centre. A grid's cells must be at least as wide. */
export function meetingRange(standard: AgentKind, tickRate: number): number {
  return 2 * standard.radius + closingRange(SWEPT_PACE * standard.speed, standard, tickRate);
}

/** The broad phase: every pair of agents near enough to meet in this tick, unless both are asleep. */
export class NearPairs {
  /** One id in a number's high 16 bits, and the other in its low 16. */
  readonly pairs: Int32Array;
  count = 0;
  /** In a grid's order: how many before each are awake. */
  private readonly awakeBefore: Int32Array;
  private closingRange = NaN;
  /** The agents that need a search of their own. */
  private readonly searchers: Int32Array;
  private readonly area = scratchCircle();

  constructor(
    private readonly crowd: CrowdData,
    private readonly steps: ProposedSteps,
  ) {
    const { capacity } = crowd.agents;
    this.pairs = new Int32Array(MAX_PAIRS * capacity + 1);
    this.awakeBefore = new Int32Array(capacity + 1);
    this.searchers = new Int32Array(capacity + 1);
  }

  find(): void {
    const { agents, grids, orders, standard, tickRate } = this.crowd;
    this.closingRange = closingRange(Math.max(agents.topSpeed, standard.speed), standard, tickRate);
    const { searchers } = this;
    this.count = 0;
    for (const grid of grids) {
      for (let index = this.survey(grid) - 1; index >= 0; index--) this.addAround(searchers[index], grid);
      this.sweep(grid);
    }
    for (let index = this.listFighters() - 1; index >= 0; index--) {
      const id = searchers[index];
      if (orders.mayTouchOpponent(id)) this.addAround(id, grids[1 - agents.team[id]]);
    }
  }

  /** Puts those of a grid whom an agent can meet in this tick into its `found`, and counts them. */
  gatherAround(id: number, grid: AgentGrid): number {
    const { area } = this;
    area.x = this.steps.fromX[id];
    area.y = this.steps.fromY[id];
    area.radius = this.crowd.agents.radius[id] + grid.largestRadius + this.closingRange;
    return Math.min(grid.gather(area), MAX_NEIGHBOURS);
  }

  /** Fills in `awakeBefore`. Lists in `searchers` those too large or fast for the sweep, and counts them. */
  private survey({ ids, count }: AgentGrid): number {
    const { awake, radius, speed } = this.crowd.agents;
    const usualRadius = this.crowd.standard.radius;
    const usualSpeed = SWEPT_PACE * this.crowd.standard.speed;
    const { awakeBefore, searchers } = this;
    let found = 0;
    for (let index = 0, total = 0; index < count; index++) {
      const id = ids[index];
      total += awake[id];
      awakeBefore[index + 1] = total;
      searchers[found] = id;
      found += +(radius[id] > usualRadius) | +(speed[id] > usualSpeed);
    }
    return found;
  }

  /** Lists in `searchers` the movers that may be near the other team, and counts them. */
  private listFighters(): number {
    const { farFromTarget } = this.crowd.agents;
    const { movers, count } = this.steps;
    const { searchers } = this;
    let found = 0;
    for (let index = 0; index < count; index++) {
      searchers[found] = movers[index];
      found += 1 - farFromTarget[movers[index]];
    }
    return found;
  }

  /** Pairs of ordinary allies. In cell order an agent need look only onwards: along its row, and at three cells of the next. */
  private sweep({ x, y, ids, cells, starts, count, columns }: AgentGrid): void {
    const { pairs, awakeBefore } = this;
    const squaredRange = meetingRange(this.crowd.standard, this.crowd.tickRate) ** 2;
    let found = this.count;
    for (let index = 0; index < count; index++) {
      const cell = cells[index];
      const rowEnd = starts[cell + 2];
      const belowFirst = starts[cell + columns - 1];
      const belowEnd = starts[cell + columns + 2];
      if (awakeBefore[rowEnd] - awakeBefore[index] === awakeBefore[belowFirst] - awakeBefore[belowEnd])
        continue;
      const high = ids[index] << 16;
      const ownX = x[index];
      const ownY = y[index];
      const inRow = Math.min(rowEnd - index - 1, MAX_NEIGHBOURS / 2) | 0;
      const total = (inRow + Math.min(belowEnd - belowFirst, MAX_NEIGHBOURS / 2)) | 0;
      const jump = (belowFirst - inRow - index - 1) | 0;
      // One loop for both runs, since it is a loop's end that the processor mispredicts.
      for (let done = 0; done < total; done++) {
        const other = (index + 1 + done + (jump & ((inRow - 1 - done) >> 31))) | 0;
        const dx = x[other] - ownX;
        const dy = y[other] - ownY;
        pairs[found] = high | ids[other];
        found = (found + +(dx * dx + dy * dy < squaredRange)) | 0;
      }
    }
    this.count = found;
  }

  private addAround(id: number, grid: AgentGrid): void {
    const { awake, radius } = this.crowd.agents;
    const { fromX, fromY } = this.steps;
    const { pairs } = this;
    const ownX = fromX[id];
    const ownY = fromY[id];
    const isAwake = awake[id];
    const ownRange = radius[id] + this.closingRange;
    const { found } = grid;
    let { count } = this;
    for (let index = this.gatherAround(id, grid) - 1; index >= 0; index--) {
      const other = found[index];
      pairs[count] = (id << 16) | other;
      const range = ownRange + radius[other];
      const isNear = +((fromX[other] - ownX) ** 2 + (fromY[other] - ownY) ** 2 < range * range);
      count += isNear & +(other !== id) & (isAwake | awake[other]);
    }
    this.count = count;
  }
}
