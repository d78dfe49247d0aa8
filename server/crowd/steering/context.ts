import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import type { Circle } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { Battlefield } from "../battlefield.ts";
import { NONE } from "../units.ts";
import { keepOpenOrder } from "./open-order.ts";
import { FREE, PROBE_LENGTH, PROBES, type Probes, probeWeight, STANDING } from "./probes.ts";
import type { Desire, Steering, Verdict } from "./steering.ts";

/** A side, once chosen, is kept until the way has been free for this long. */
const KEEP_SIDE_SECONDS = 0.5;
/** A unit that has been sidestepping for this long takes only steps that lead on. */
const PATIENCE_SECONDS = 2;
/** The least weight of a probe that leads on, and of one that at least leads sideways. */
const ONWARD = 0.75;
const SIDEWAYS = 0.35;
/** A queueing unit closes up to this gap. */
const QUEUE_GAP = 0.3;
const WALL_FEELER = 0.25;

/** Eight probes, and the heaviest free one wins. */
export class ContextSteering implements Steering {
  private readonly ranking = new Int32Array(PROBES.length);
  private readonly weights = new Float64Array(PROBES.length);
  private readonly body: Circle = { x: 0.5, y: 0.5, radius: 0.5 };

  constructor(
    private readonly field: Battlefield,
    private readonly probes: Probes,
  ) {}

  steer(id: number, desire: Desire, aim: Vec, verdict: Verdict | null): void {
    const { fallback, side, paused, kind, restsUntil, squeezesUntil } = this.field.units;
    const rests = restsUntil[id] > this.field.time;
    const length = Math.min(desire.distance, desire.queueing ? QUEUE_GAP : PROBE_LENGTH);
    const outlook = rests ? STANDING : this.probes.lookAhead(id, desire, length);
    paused[id] = +(outlook !== STANDING);
    this.keepTime(id, outlook === FREE);
    const goesStraight = (outlook === FREE && fallback[id] === 0) || squeezesUntil[id] > this.field.time;
    // Most units go straight, and only an onlooker needs their eight probes.
    const blocked = goesStraight && !verdict ? 0 : this.probes.castAll(id, desire);
    const chosen = goesStraight || rests ? NONE : this.choose(id, desire, blocked);
    if (verdict) Object.assign(verdict, { blocked, chosen });
    if (goesStraight) {
      aim.x = desire.x;
      aim.y = desire.y;
      if (UNIT_KINDS[kind[id]].ranged) keepOpenOrder(this.field, id, aim);
    } else if (chosen !== NONE) {
      aim.x = PROBES[chosen].x;
      aim.y = PROBES[chosen].y;
      side[id] ||= sideOf(chosen, desire);
    }
  }

  private keepTime(id: number, isFree: boolean): void {
    const { side, blockedSince, blockedAt } = this.field.units;
    const { time } = this.field;
    if (!isFree) blockedAt[id] = time;
    else if (time - blockedAt[id] >= KEEP_SIDE_SECONDS) side[id] = 0;
    if (side[id] === 0) blockedSince[id] = time;
  }

  /** The heaviest free probe; for a stuck unit, the one as many places down as its fallback level. */
  private choose(id: number, desire: Desire, blocked: number): number {
    const count = this.rank(id, desire, blocked);
    return count === 0 ? NONE : this.ranking[Math.min(this.field.units.fallback[id], count - 1)];
  }

  /** Sorts the probes worth taking into `ranking`, heaviest first, and counts them. */
  private rank(id: number, desire: Desire, blocked: number): number {
    const { side, blockedSince } = this.field.units;
    const { ranking, weights } = this;
    const maySidestep = !desire.queueing && this.field.time - blockedSince[id] < PATIENCE_SECONDS;
    let count = 0;
    for (let probe = 0; probe < PROBES.length; probe++) {
      const weight = probeWeight(probe, blocked, desire);
      const keepsSide = side[id] * sideOf(probe, desire) >= 0;
      if (weight < (maySidestep && keepsSide ? SIDEWAYS : ONWARD) || this.leadsIntoWall(id, probe)) continue;
      weights[probe] = weight;
      let place = count++;
      for (; place > 0 && weights[ranking[place - 1]] < weights[probe]; place--)
        ranking[place] = ranking[place - 1];
      ranking[place] = probe;
    }
    return count;
  }

  private leadsIntoWall(id: number, probe: number): boolean {
    const { units, solids } = this.field;
    const { body } = this;
    const x = units.x[id] + PROBES[probe].x * WALL_FEELER;
    const y = units.y[id] + PROBES[probe].y * WALL_FEELER;
    body.x = x;
    body.y = y;
    body.radius = units.radius[id];
    return !solids.pushOut(body) || Math.abs(body.x - x) + Math.abs(body.y - y) > 0.8 * WALL_FEELER;
  }
}

function sideOf(probe: number, desired: Vec): number {
  return desired.x * PROBES[probe].y - desired.y * PROBES[probe].x >= 0 ? 1 : -1;
}
