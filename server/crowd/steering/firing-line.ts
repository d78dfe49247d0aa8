import { scratchCircle } from "@nexusfall/shared/math/shapes";
import { distance, normalize, rotate, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { ANCHORED, MOVING, NONE } from "../agents.ts";
import type { CrowdData } from "../crowd-data.ts";
import type { Exchanges } from "../movement/exchanges.ts";
import { NO_GOAL } from "../orders.ts";
import { FREE, type Probes } from "./probes.ts";
import { sendAside } from "./right-of-way.ts";

/** A step up makes room for one more rank. It ends no nearer to the target than the gap. */
const STEP_UP = { length: 1.35, gap: 2 };
/** How many ranks deep a request to step up is passed on. */
const MAX_RANKS = 3;
/** Out of a walker's way, an ally goes on at this angle in radians, for this long. */
const SLANT = 0.7;
const SLANT_SECONDS = 0.5;
/** It does so until it is this near to an opponent. At an objective, it keeps the gap of a step up. */
const MIN_GAP = 0.9;
/** An ally holds a walker up if it is this near, edge to edge, and within this cosine of its way. */
const NEAR = 0.12;
const IN_THE_WAY = 0.35;

/** Agents that give way stop short of their target. This keeps their line from walling in those behind it. */
export class FiringLine {
  private readonly area = scratchCircle();
  private readonly target = scratchCircle();

  constructor(
    private readonly crowd: CrowdData,
    private readonly probes: Probes,
    private readonly exchanges: Exchanges,
  ) {}

  /** For one of their own sort that waits behind the line: whoever is in front steps up, if there is room. */
  makeRoomFor(id: number): void {
    const { agents } = this.crowd;
    let ally = agents.waitsFor[id];
    if ((ally === NONE || agents.state[ally] !== ANCHORED) && !agents.farFromTarget[id])
      ally = this.findBlocker(id, STEP_UP.length);
    for (let rank = 0; rank < MAX_RANKS && ally !== NONE; rank++) {
      if (agents.state[ally] !== ANCHORED || !agents.givesWay[ally] || agents.hold[ally]) return;
      const from = agents.positionOf(ally);
      if (this.gapToTarget(ally, from) < STEP_UP.length + STEP_UP.gap) return;
      const way = normalize(subtract(this.target, from));
      if (this.probes.lookAhead(ally, way, STEP_UP.length, false) === FREE) {
        sendAside(this.crowd, ally, way, STEP_UP.length / agents.speed[ally]);
        return;
      }
      ally = this.probes.blocker;
    }
  }

  /** For one that must close with its target. The ally in its way goes on at a slant; failing that, they change places. */
  letThrough(id: number): void {
    const { agents, orders, standard } = this.crowd;
    const way = { x: agents.desiredX[id], y: agents.desiredY[id] };
    const ally = this.findBlocker(id, NEAR);
    if (ally === NONE) return;
    const from = agents.positionOf(ally);
    const room = this.gapToTarget(ally, from) - (orders.objectiveOf(ally) === NONE ? MIN_GAP : STEP_UP.gap);
    const mayGoOn = room > 0.2;
    const isStuck = agents.fallback[id] > (mayGoOn ? 1 : 0);
    if (isStuck && agents.radius[id] <= standard.radius) this.exchanges.begin(id, ally);
    else if (mayGoOn) {
      const side = (from.y - agents.y[id]) * way.x - (from.x - agents.x[id]) * way.y >= 0 ? 1 : -1;
      sendAside(
        this.crowd,
        ally,
        rotate(way, side * SLANT),
        Math.min(room / agents.speed[ally], SLANT_SECONDS),
      );
    }
  }

  /** The one that gives way which stands most squarely in an agent's way, within `gap` of it, or `NONE`. */
  private findBlocker(id: number, gap: number): number {
    const { agents, grids, standard } = this.crowd;
    const { x, y, radius, givesWay, hold } = agents;
    const { area } = this;
    const grid = grids[agents.team[id]];
    area.x = x[id];
    area.y = y[id];
    area.radius = radius[id] + standard.radius + gap;
    let blocker = NONE;
    let squarest = IN_THE_WAY;
    for (let index = grid.gather(area) - 1; index >= 0; index--) {
      const ally = grid.found[index];
      if (!givesWay[ally] || !agents.alive[ally] || hold[ally] || agents.state[ally] === MOVING) continue;
      if (this.exchanges.includes(ally)) continue;
      const dx = x[ally] - area.x;
      const dy = y[ally] - area.y;
      const cosine = (dx * agents.desiredX[id] + dy * agents.desiredY[id]) / Math.sqrt(dx * dx + dy * dy);
      if (!(cosine > squarest)) continue;
      blocker = ally;
      squarest = cosine;
    }
    return blocker;
  }

  /** Leaves its target in `target`. 0 if it has none that it could walk to. */
  private gapToTarget(id: number, from: Vec): number {
    const { target } = this;
    if (this.crowd.orders.goalOf(id, target) === NO_GOAL) return 0;
    return distance(from, target) - this.crowd.agents.radius[id] - target.radius;
  }
}
