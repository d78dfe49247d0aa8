import { scratchCircle } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import { IDLE } from "../agents.ts";
import type { CrowdData } from "../crowd-data.ts";
import { PROBE_LENGTH } from "./probes.ts";
import type { Desire } from "./steering.ts";

/** The cosine of a sharp change of mind. Two within this time are dithering. */
const SWERVE = 0.35;
const DITHER_SECONDS = 2;
/** Turns with a cosine under this add up, and fade over the time. So many radians are the start of a circle. */
const WINDING = { turn: 0.99, seconds: 4, limit: 2.8 };
const REST_SECONDS = 1;

/** Behind a front, several ways can be about as good. An agent that keeps changing between them waits instead. */
export class Dithering {
  private readonly area = scratchCircle();

  constructor(private readonly crowd: CrowdData) {}

  /** Call with an agent's new desire, while it still has the old. */
  curbSwerves(id: number, desire: Desire): void {
    const { desiredX, desiredY, side, swervedAt, restsUntil } = this.crowd.agents;
    const { time } = this.crowd;
    const agreement = desire.x * desiredX[id] + desire.y * desiredY[id];
    if (agreement > SWERVE || agreement === 0 || desire.distance < Infinity) return;
    side[id] = 0;
    if (time - swervedAt[id] < DITHER_SECONDS && this.isBehindFront(id)) restsUntil[id] = time + REST_SECONDS;
    swervedAt[id] = time;
  }

  /** Zeroes an aim that would take an agent on round a circle. */
  curbCircles(id: number, aim: Vec): void {
    const { facingX, facingY, winding, woundAt, restsUntil } = this.crowd.agents;
    const { time } = this.crowd;
    const cosine = aim.x * facingX[id] + aim.y * facingY[id];
    if (cosine > WINDING.turn || (aim.x === 0 && aim.y === 0)) return;
    const kept = Math.max(1 - (time - woundAt[id]) / WINDING.seconds, 0);
    // One about-turn is no circle.
    const wasWinding = Math.abs(winding[id] * kept) > 0.4;
    winding[id] = winding[id] * kept + Math.atan2(aim.y * facingX[id] - aim.x * facingY[id], cosine);
    woundAt[id] = time;
    if (!wasWinding || Math.abs(winding[id]) < WINDING.limit || !this.isBehindFront(id)) return;
    winding[id] = 0;
    restsUntil[id] = time + REST_SECONDS;
    aim.x = 0;
    aim.y = 0;
  }

  private isBehindFront(id: number): boolean {
    const { x, y, team, hold, state } = this.crowd.agents;
    const { area } = this;
    const grid = this.crowd.grids[team[id]];
    area.x = x[id];
    area.y = y[id];
    area.radius = 2 * PROBE_LENGTH;
    for (let index = grid.gather(area) - 1; index >= 0; index--) {
      const ally = grid.found[index];
      if (ally !== id && !hold[ally] && state[ally] === IDLE) return true;
    }
    return false;
  }
}
