import { circleAt, scratchCircle } from "@nexusfall/shared/math/shapes";
import { add, normalize, RIGHT, subtract } from "@nexusfall/shared/math/vec";
import { ANCHORED, NONE } from "../agents.ts";
import { agentsIn, type CrowdData } from "../crowd-data.ts";
import { StaggeredSchedule } from "../staggered-schedule.ts";
import { PROBE_LENGTH } from "./probes.ts";
import { insist, sendAside } from "./right-of-way.ts";

/** An agent with somewhere to go is held up if it covers less than this between two checks. */
const CHECK_SECONDS = 0.7;
const MIN_PROGRESS = 0.35;
const INSIST_SECONDS = 1;
const CONCEDE_SECONDS = 4;
const LOOSEN = { radius: 6, seconds: 0.8 };
/** A small body fits into any nook beside a large one, and wedges it. So each unit of radius counts as this much nearer. */
const SIZE_LEAD = 3;

/**
 * Finds the head of each jam: an agent that is held up with nobody ahead of it to wait for. A queue for a
 * fight has none, and is left in peace. A deadlock always has one, since someone in it is nearest to the goal.
 */
export class Jams {
  private readonly schedule: StaggeredSchedule;
  private readonly area = scratchCircle();
  /** The last head found has allies near it that are going nowhere. */
  private isAmongStayers = false;

  constructor(private readonly crowd: CrowdData) {
    this.schedule = new StaggeredSchedule(CHECK_SECONDS, crowd.tickRate);
  }

  /** Each head insists on its way, and those round it make way. */
  step(): void {
    const { agents, tick, time } = this.crowd;
    const { slots, x, y, jamX, jamY, inverseMass, toGo, waitsFor } = agents;
    for (let id = this.schedule.first(tick); id < slots; id += this.schedule.ticks) {
      const isHeldUp = (x[id] - jamX[id]) ** 2 + (y[id] - jamY[id]) ** 2 < MIN_PROGRESS ** 2;
      jamX[id] = x[id];
      jamY[id] = y[id];
      if (!isHeldUp || inverseMass[id] === 0 || toGo[id] === 0 || toGo[id] === Infinity) continue;
      if (agents.yieldingUntil[id] > time || (waitsFor[id] !== NONE && this.isAhead(waitsFor[id], id)))
        continue;
      // Near a fight and in the open, a wait is no deadlock.
      const mayBeLocked = agents.farFromTarget[id] || this.isByWall(id);
      if (mayBeLocked && agents.concedesUntil[id] <= time && this.isHead(id)) this.press(id);
    }
  }

  /** Those in its way may have nowhere to go until it has gone itself, so it does not insist for long. */
  private press(id: number): void {
    const { insistsUntil, concedesUntil, priorityUntil } = this.crowd.agents;
    const { time } = this.crowd;
    if (insistsUntil[id] > time) return;
    if (time - insistsUntil[id] < CHECK_SECONDS) {
      if (concedesUntil[id] > 0 && time - concedesUntil[id] < CONCEDE_SECONDS) this.loosen(id);
      concedesUntil[id] = time + CONCEDE_SECONDS;
      return;
    }
    insist(this.crowd, id, this.placeInLine(id), INSIST_SECONDS);
    // In the open, among allies who will move on, it need only walk on itself.
    if (!this.isByWall(id) && !this.isAmongStayers) priorityUntil[id] = 0;
  }

  /** The last resort, for a jam too tight to make way in: all round the head back off at once. */
  private loosen(head: number): void {
    const { agents, time } = this.crowd;
    const area = circleAt(agents.positionOf(head), LOOSEN.radius);
    for (const id of agentsIn(this.crowd, area, agents.team[head])) {
      if (agents.inverseMass[id] === 0 || agents.toGo[id] === 0) continue;
      const back = { x: -agents.desiredX[id], y: -agents.desiredY[id] };
      sendAside(
        this.crowd,
        id,
        normalize(add(back, normalize(subtract(agents.positionOf(id), area))), RIGHT),
        LOOSEN.seconds,
      );
      agents.priority[id] = -Infinity;
      agents.priorityUntil[id] = time + LOOSEN.seconds;
    }
  }

  /** False too if there is nobody who could make way for it. */
  private isHead(id: number): boolean {
    const { agents, grids, solids } = this.crowd;
    const { area } = this;
    const grid = grids[agents.team[id]];
    area.x = agents.x[id];
    area.y = agents.y[id];
    area.radius =
      agents.radius[id] +
      grid.largestRadius +
      PROBE_LENGTH +
      agents.givesWay[id] * 2 * this.crowd.standard.radius;
    let isAmongOthers = false;
    this.isAmongStayers = false;
    for (let index = grid.gather(area) - 1; index >= 0; index--) {
      const ally = grid.found[index];
      this.isAmongStayers ||= agents.hold[ally] === 1 || agents.toGo[ally] === Infinity;
      if (ally === id || agents.hold[ally]) continue;
      if (this.isAhead(ally, id) && solids.inSight(area, agents.positionOf(ally), 0)) return false;
      isAmongOthers = true;
    }
    return isAmongOthers;
  }

  private isAhead(ally: number, id: number): boolean {
    const { alive, state, concedesUntil, hold } = this.crowd.agents;
    if (!alive[ally] || hold[ally]) return false;
    if (state[ally] === ANCHORED) return true;
    const lead = this.placeInLine(id) - this.placeInLine(ally);
    return concedesUntil[ally] <= this.crowd.time && (lead > 0 || (lead === 0 && ally < id));
  }

  private placeInLine(id: number): number {
    const { toGo, radius } = this.crowd.agents;
    return toGo[id] - (this.isByWall(id) ? SIZE_LEAD * radius[id] : 0);
  }

  private isByWall(id: number): boolean {
    const { x, y, radius } = this.crowd.agents;
    return this.crowd.solids.clearanceOf(x[id] | 0, y[id] | 0) < radius[id] + 0.5;
  }
}
