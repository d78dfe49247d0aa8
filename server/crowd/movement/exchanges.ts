import { lerp } from "@nexusfall/shared/math/scalar";
import { scratchCircle } from "@nexusfall/shared/math/shapes";
import { add, length, lerpVec, rotate, scale, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { ANCHORED } from "../agents.ts";
import { agentsIn, type CrowdData } from "../crowd-data.ts";

/** How long a swing takes with room to spare, and how long it may take without. */
const EXCHANGE_SECONDS = 0.4;
const TIME_OUT_SECONDS = 1.5;
/** The two squeeze this far into each other, and into their neighbours, as they pass. */
const SQUEEZE = 0.14;
/** Neighbours this near that give way are let loose meanwhile, so that they can be pushed. */
const LOOSENED = 1.5;

interface Exchange {
  ids: [number, number];
  generations: [number, number];
  centre: Vec;
  /** From the centre to where the first began. */
  arm: Vec;
  /** 1 clockwise on screen, -1 anticlockwise. */
  turn: number;
  /** How much of the swing is done. */
  share: number;
  endsBy: number;
}

/** Two touching agents change places by swinging round each other, and shoulder their neighbours aside to do it. */
export class Exchanges {
  private underWay: Exchange[] = [];
  private readonly area = scratchCircle();

  constructor(private readonly crowd: CrowdData) {}

  /** Does nothing if a wall, or an agent that cannot be moved, is in the way on both sides. */
  begin(a: number, b: number): void {
    const { agents, time } = this.crowd;
    if (agents.overlapping[a] || agents.overlapping[b]) return;
    const centre = lerpVec(agents.positionOf(a), agents.positionOf(b), 0.5);
    const arm = subtract(agents.positionOf(a), centre);
    const generations: [number, number] = [agents.generation[a], agents.generation[b]];
    const exchange = [1, -1]
      .map(
        (turn): Exchange => ({
          ids: [a, b],
          generations,
          centre,
          arm,
          turn,
          share: 0,
          endsBy: time + TIME_OUT_SECONDS,
        }),
      )
      .find((tried) => this.isPossible(tried));
    if (!exchange) return;
    this.underWay.push(exchange);
    for (const id of exchange.ids) {
      agents.release(id);
      agents.inverseMass[id] = 0;
      agents.velocityX[id] = 0;
      agents.velocityY[id] = 0;
      agents.yieldingUntil[id] = Infinity;
    }
  }

  includes(id: number): boolean {
    return this.crowd.agents.yieldingUntil[id] === Infinity;
  }

  /** Call after everyone else has moved. */
  advance(): void {
    const { agents, time } = this.crowd;
    this.underWay = this.underWay.filter((exchange) => {
      const ids = exchange.ids.filter(
        (id, index) => agents.alive[id] && agents.generation[id] === exchange.generations[index],
      );
      // A throw or an obstacle frees an agent.
      const isWhole = ids.length === 2 && ids.every((id) => agents.inverseMass[id] === 0);
      if (isWhole) this.swing(exchange);
      const goesOn = isWhole && exchange.share < 1 && time < exchange.endsBy;
      for (const id of ids) {
        agents.awake[id] = 1;
        if (goesOn) continue;
        agents.release(id);
        agents.yieldingUntil[id] = 0;
      }
      return goesOn;
    });
  }

  /** As far as there is room for. Where there is none, the two press on their neighbours until there is. */
  private swing(exchange: Exchange): void {
    const { agents, tickRate, time } = this.crowd;
    const [first, second] = exchange.ids;
    for (const pace of [1, 0.4]) {
      const share = Math.min(exchange.share + pace / (EXCHANGE_SECONDS * tickRate), 1);
      const places = this.placesAt(exchange, share);
      if (!this.hasRoomAt(places[0], first, second) || !this.hasRoomAt(places[1], second, first)) continue;
      exchange.share = share;
      for (const [index, id] of exchange.ids.entries())
        ({ x: agents.x[id], y: agents.y[id] } = places[index]);
      return;
    }
    const { x, y } = exchange.centre;
    for (const id of agentsIn(this.crowd, { x, y, radius: LOOSENED }, agents.team[first])) {
      if (!this.canLoosen(id)) continue;
      agents.release(id);
      agents.yieldingUntil[id] = time + EXCHANGE_SECONDS;
    }
  }

  private hasRoomAt(place: Vec, id: number, partner: number): boolean {
    const { agents, grids, solids } = this.crowd;
    const { x, y, radius } = agents;
    const { area } = this;
    area.x = place.x;
    area.y = place.y;
    for (const grid of grids) {
      // With no allowance for the squeeze, which makes up for a grid that is a step behind.
      area.radius = radius[id] + grid.largestRadius;
      for (let index = grid.gather(area) - 1; index >= 0; index--) {
        const other = grid.found[index];
        const least = radius[id] + radius[other] - SQUEEZE;
        const isTooNear = (x[other] - area.x) ** 2 + (y[other] - area.y) ** 2 < least * least;
        if (isTooNear && other !== id && other !== partner) return false;
      }
    }
    area.radius = radius[id];
    return solids.fits(area);
  }

  private canLoosen(id: number): boolean {
    const { state, givesWay, hold } = this.crowd.agents;
    return state[id] === ANCHORED && givesWay[id] === 1 && !hold[id];
  }

  /** Whether the two, half way round, would be clear of the walls and of the allies that cannot be pushed. */
  private isPossible(exchange: Exchange): boolean {
    const { agents, solids } = this.crowd;
    const { ids } = exchange;
    return this.placesAt(exchange, 0.5).every(({ x, y }, index) => {
      const radius = agents.radius[ids[index]];
      const near = agentsIn(this.crowd, { x, y, radius: 2 * radius }, agents.team[ids[0]]);
      const isBarred = near.some(
        (id) => !ids.includes(id) && agents.inverseMass[id] === 0 && !this.canLoosen(id),
      );
      return !isBarred && solids.fits({ x, y, radius });
    });
  }

  /** Where the two are when so much of the swing is done. */
  private placesAt({ ids, centre, arm, turn }: Exchange, share: number): [Vec, Vec] {
    const { radius } = this.crowd.agents;
    const shortest = (radius[ids[0]] + radius[ids[1]] - SQUEEZE) / 2;
    const reach = lerp(length(arm), shortest, Math.min(2 * Math.sin(Math.PI * share), 1));
    const offset = scale(rotate(arm, turn * Math.PI * share), reach / length(arm));
    return [add(centre, offset), subtract(centre, offset)];
  }
}
