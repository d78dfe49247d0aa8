import { scratchCircle } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import { NONE } from "../agents.ts";
import type { CrowdData } from "../crowd-data.ts";
import { ALL_PROBES, FREE, PROBE_LENGTH, PROBES, type Probes, probeWeight, STANDING } from "./probes.ts";
import { keepSpacing } from "./spacing.ts";
import type { Desire, ProbeResult, Steering } from "./steering.ts";

/** A side, once chosen, is kept until the way has been free for this long. */
const KEEP_SIDE_SECONDS = 0.5;
/**
 * After sidestepping for so many seconds, an agent takes only steps that lead on. One that keeps its distance
 * has a far longer ring to go round. In a lane, and far from the fight, there is little to gain by it.
 */
const PATIENCE = { usual: 2, forArc: 8, inColumn: 0.3 };
/** The least weight of a probe that leads on, and of one that at least leads sideways. */
const ONWARD = 0.75;
const SIDEWAYS = 0.35;
/** A queueing agent closes up to this gap. */
const QUEUE_GAP = 0.3;
const WALL_FEELER = 0.25;

/** Eight probes, and the heaviest free one wins. */
export class ContextSteering implements Steering {
  private readonly ranking = new Int32Array(PROBES.length);
  private readonly weights = new Float64Array(PROBES.length);
  private readonly body = scratchCircle();

  constructor(
    private readonly crowd: CrowdData,
    private readonly probes: Probes,
  ) {}

  steer(id: number, desire: Desire, aim: Vec, result: ProbeResult | null): void {
    const { fallback, side, paused, givesWay, restsUntil, insistsUntil, waitsFor } = this.crowd.agents;
    const { probes } = this;
    const rests = restsUntil[id] > this.crowd.time;
    const length = Math.min(desire.distance, desire.queueing ? QUEUE_GAP : PROBE_LENGTH);
    const outlook = probes.lookAhead(id, desire, length);
    waitsFor[id] = probes.blocker;
    if (outlook === STANDING) this.crowd.agents.waitedAt[id] = this.crowd.time;
    paused[id] = +(outlook !== STANDING && !rests);
    this.keepTime(id, outlook === FREE && !rests);
    const goesStraight =
      (outlook === FREE && fallback[id] === 0 && !rests) || insistsUntil[id] > this.crowd.time;
    const worthTaking = goesStraight || rests ? 0 : this.worthTaking(id, desire);
    const blocked = probes.cast(id, desire, worthTaking);
    const chosen = this.choose(id, desire, worthTaking & ~blocked);
    // Most agents go straight, and only `inspect` needs all eight of anyone's probes.
    if (result) Object.assign(result, { blocked: probes.cast(id, desire, ALL_PROBES), chosen });
    if (goesStraight) {
      aim.x = desire.x;
      aim.y = desire.y;
      if (givesWay[id]) keepSpacing(this.crowd, id, aim);
    } else if (chosen !== NONE) {
      aim.x = PROBES[chosen].x;
      aim.y = PROBES[chosen].y;
      side[id] ||= sideOf(chosen, desire);
    }
  }

  private keepTime(id: number, isFree: boolean): void {
    const { side, blockedSince, blockedAt } = this.crowd.agents;
    const { time } = this.crowd;
    if (!isFree) blockedAt[id] = time;
    else if (time - blockedAt[id] >= KEEP_SIDE_SECONDS) side[id] = 0;
    if (side[id] === 0) blockedSince[id] = time;
  }

  /** The probes that lead on, or sideways while the agent has the patience, as a bit each. */
  private worthTaking(id: number, desire: Desire): number {
    const { side, blockedSince, givesWay } = this.crowd.agents;
    const patience = this.crowd.agents.isInColumn(id)
      ? PATIENCE.inColumn
      : givesWay[id]
        ? PATIENCE.forArc
        : PATIENCE.usual;
    const maySidestep = !desire.queueing && this.crowd.time - blockedSince[id] < patience;
    let worthTaking = 0;
    for (let probe = 0; probe < PROBES.length; probe++) {
      const keepsSide = side[id] * sideOf(probe, desire) >= 0;
      worthTaking |=
        +(probeWeight(probe, 0, desire) >= (maySidestep && keepsSide ? SIDEWAYS : ONWARD)) << probe;
    }
    return worthTaking;
  }

  /** The heaviest of the free probes; for a stuck agent, the one as many places down as its fallback level. */
  private choose(id: number, desire: Desire, free: number): number {
    const count = free === 0 ? 0 : this.rank(id, desire, free);
    return count === 0 ? NONE : this.ranking[Math.min(this.crowd.agents.fallback[id], count - 1)];
  }

  /** Sorts the free probes into `ranking`, heaviest first, and counts them. */
  private rank(id: number, desire: Desire, free: number): number {
    const { ranking, weights } = this;
    let count = 0;
    for (let probe = 0; probe < PROBES.length; probe++) {
      if (!(free & (1 << probe)) || this.leadsIntoWall(id, probe)) continue;
      weights[probe] = probeWeight(probe, 0, desire);
      let place = count++;
      for (; place > 0 && weights[ranking[place - 1]] < weights[probe]; place--)
        ranking[place] = ranking[place - 1];
      ranking[place] = probe;
    }
    return count;
  }

  private leadsIntoWall(id: number, probe: number): boolean {
    const { agents, solids } = this.crowd;
    const { body } = this;
    const x = agents.x[id] + PROBES[probe].x * WALL_FEELER;
    const y = agents.y[id] + PROBES[probe].y * WALL_FEELER;
    body.x = x;
    body.y = y;
    body.radius = agents.radius[id];
    if (solids.clearanceOf(agents.x[id] | 0, agents.y[id] | 0) > body.radius + WALL_FEELER) return false;
    return !solids.pushOut(body) || Math.abs(body.x - x) + Math.abs(body.y - y) > 0.8 * WALL_FEELER;
  }
}

function sideOf(probe: number, desired: Vec): number {
  return desired.x * PROBES[probe].y - desired.y * PROBES[probe].x >= 0 ? 1 : -1;
}
