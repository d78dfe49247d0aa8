import { dot, length, scale, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { ANCHORED, MOVING, OVERLAPPING } from "../agents.ts";
import type { CrowdData } from "../crowd-data.ts";
import type { Contacts } from "./contacts.ts";
import type { ProposedSteps } from "./proposed-steps.ts";

const HELD_UP_SPEED = 1.2;
const YIELD_SECONDS = 0.5;
const EXCHANGE_SECONDS = 0.3;
/** A walker this stuck changes places with the one who should have given way. */
const EXCHANGE_FALLBACK = 3;

/** One agent's half of an exchange of places. */
interface Crossing {
  id: number;
  generation: number;
  stride: Vec;
  ticksLeft: number;
}

/** Lets walkers through allies that give way, who would otherwise wall them in: the anchored cannot be pushed. */
export class RightOfWay {
  private crossings: Crossing[] = [];

  constructor(
    private readonly crowd: CrowdData,
    private readonly steps: ProposedSteps,
  ) {}

  claim({ pairs, end }: Contacts): void {
    const { givesWay } = this.crowd.agents;
    for (let index = 0; index < end; index += 2) {
      const a = pairs[index];
      const b = pairs[index + 1];
      if (givesWay[a] === givesWay[b]) continue;
      if (givesWay[a]) this.meet(b, a);
      else this.meet(a, b);
    }
  }

  /** Those who are changing places brush past each other, and nobody can push them off course. */
  cross(): void {
    if (this.crossings.length === 0) return;
    const { agents } = this.crowd;
    const { steps } = this;
    this.crossings = this.crossings.filter(
      ({ id, generation, ticksLeft }) =>
        ticksLeft > 0 && agents.alive[id] && agents.generation[id] === generation,
    );
    for (const crossing of this.crossings) {
      const { id, stride } = crossing;
      crossing.ticksLeft--;
      steps.wake(id);
      steps.inverseMass[id] = 0;
      steps.x[id] = agents.x[id] + stride.x;
      steps.y[id] = agents.y[id] + stride.y;
      agents.velocityX[id] = 0;
      agents.velocityY[id] = 0;
      agents.overlapping[id] = OVERLAPPING;
    }
  }

  private meet(walker: number, blocker: number): void {
    const { state, team, hold, radius, fallback, overlapping, yieldingUntil, velocityX, velocityY } =
      this.crowd.agents;
    if (state[walker] !== MOVING || hold[blocker] || team[walker] !== team[blocker]) return;
    if (
      velocityX[walker] ** 2 + velocityY[walker] ** 2 > HELD_UP_SPEED ** 2 ||
      overlapping[walker] ||
      overlapping[blocker]
    )
      return;
    if (fallback[walker] >= EXCHANGE_FALLBACK && radius[walker] <= this.crowd.standard.radius)
      this.exchange(walker, blocker);
    else if (state[blocker] === ANCHORED) yieldingUntil[blocker] = this.crowd.time + YIELD_SECONDS;
  }

  /** For ranks packed so tight that the blocker has nowhere to step. */
  private exchange(walker: number, blocker: number): void {
    const { agents, tickRate } = this.crowd;
    const offset = subtract(agents.positionOf(blocker), agents.positionOf(walker));
    if (dot(offset, { x: agents.desiredX[walker], y: agents.desiredY[walker] }) < length(offset) / 2) return;
    const ticksLeft = Math.round(EXCHANGE_SECONDS * tickRate);
    for (const [id, sign] of [
      [walker, 1],
      [blocker, -1],
    ]) {
      this.crossings.push({
        id,
        generation: agents.generation[id],
        stride: scale(offset, sign / ticksLeft),
        ticksLeft,
      });
      agents.state[id] = MOVING;
      agents.overlapping[id] = OVERLAPPING;
    }
  }
}
