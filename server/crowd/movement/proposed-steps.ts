import type { Agents } from "../agents.ts";

/** One tick's movement while it is being worked out. Agents are moved in place, and this keeps where they were. */
export class ProposedSteps {
  /** By agent id. */
  readonly fromX: Float64Array;
  readonly fromY: Float64Array;
  /** It touches nobody in this tick: it is in the air, or on its way out of an obstacle. */
  readonly ghost: Uint8Array;
  /** The ids of those who may move: first those who began the tick awake, and then those woken by a push. */
  readonly movers: Int32Array;
  count = 0;
  firstWoken = 0;

  constructor(private readonly agents: Agents) {
    this.fromX = new Float64Array(agents.capacity);
    this.fromY = new Float64Array(agents.capacity);
    this.ghost = new Uint8Array(agents.capacity);
    this.movers = new Int32Array(agents.capacity + 1);
  }

  /** Those in `leftOut` do not move, and touch nobody. */
  begin(leftOut: Iterable<number>): void {
    const { slots, awake, airborne, x, y } = this.agents;
    this.fromX.set(x);
    this.fromY.set(y);
    this.ghost.set(airborne);
    for (const id of leftOut) {
      awake[id] = 0;
      this.ghost[id] = 1;
    }
    const { movers } = this;
    let count = 0;
    for (let id = 0; id < slots; id++) {
      movers[count] = id;
      count += awake[id];
    }
    this.count = count;
    this.firstWoken = count;
  }

  /** For an agent that has been pushed. */
  wake(id: number): void {
    const { awake, inverseMass } = this.agents;
    if (awake[id] || inverseMass[id] === 0) return;
    awake[id] = 1;
    this.movers[this.count++] = id;
  }

  /** Stops an agent where it began the tick. */
  takeBack(id: number, time: number): void {
    const { x, y, velocityX, velocityY, stoppedAt, lastStepX, lastStepY } = this.agents;
    if (velocityX[id] !== 0 || velocityY[id] !== 0) {
      stoppedAt[id] = time;
      lastStepX[id] = velocityX[id];
      lastStepY[id] = velocityY[id];
    }
    x[id] = this.fromX[id];
    y[id] = this.fromY[id];
    velocityX[id] = 0;
    velocityY[id] = 0;
  }
}
