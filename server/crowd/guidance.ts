import type { Circle } from "@nexusfall/shared/math/shapes";
import { circleAt, scratchCircle } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import { NONE } from "./agents.ts";
import type { CrowdData } from "./crowd-data.ts";
import type { AttackSlots } from "./navigation/attack-slots.ts";
import { type FlowField, setDirection } from "./navigation/flow-field.ts";
import type { Lane } from "./navigation/lanes.ts";
import type { Routes } from "./navigation/routes.ts";
import { CHASE, MARCH, STATION } from "./orders.ts";
import { PROBE_LENGTH, type Probes, STANDING } from "./steering/probes.ts";
import type { Desire } from "./steering/steering.ts";

/** From this near the ring of attack slots, an agent claims one. */
const CLAIM_RANGE = 3;
/** Within this of an objective with no free slot, agents close up and wait. */
const QUEUE_RANGE = 8;
/** Stands for the way from a lane's end to the objective: those still in a lane are behind all the rest. */
const AFTER_LANE = 1000;
/** An agent this near its rally point has arrived, and within `queues` of that it closes up and waits. */
const RALLY = { arrived: 1, queues: 4 };
/** An agent this near its post has arrived, and within `queues` waits its turn. It looks `ahead` for walls. */
const POST = { arrived: 0.3, queues: 0.6, ahead: 4 };
/** One who has had to wait in its lane goes by the field to the opponents for this long. */
const DETOUR_SECONDS = 2;
/** The room to leave before a door. */
const DOORWAY = 3;

/** Works out where an agent wants to go: after its target or to its post, else to a rally point, else to its objective. */
export class Guidance {
  readonly desire: Desire = {
    x: NaN,
    y: NaN,
    distance: NaN,
    toGo: NaN,
    queueing: false,
    hasPlace: false,
    steady: true,
  };
  private readonly body = scratchCircle();
  private readonly target = scratchCircle();

  constructor(
    private readonly crowd: CrowdData,
    private readonly routes: Routes,
    /** Null for a steering that takes no notice of allies in the way. */
    private readonly probes: Probes | null,
  ) {}

  /** Fills in `desire`. False if the agent has nowhere to go. */
  guide(id: number): boolean {
    const { agents, orders } = this.crowd;
    const { body, desire } = this;
    body.x = agents.x[id];
    body.y = agents.y[id];
    body.radius = agents.radius[id];
    desire.queueing = false;
    desire.hasPlace = false;
    desire.steady = true;
    const goal = orders.goalOf(id, this.target);
    if (goal === CHASE) return this.chase(id);
    if (goal === STATION && this.takePost()) return desire.distance > 0;
    const rallyPoint = orders.rallyPointOf(id);
    if (rallyPoint && this.rally(id, rallyPoint)) return desire.distance > 0;
    if (goal === MARCH && (this.marchDownLane(id) || this.marchOnObjective(id))) return true;
    const stepsBack = goal === MARCH && this.keepClear();
    desire.toGo = Infinity;
    return stepsBack;
  }

  /** A large agent with no way on backs off from the walls, where smaller ones may have a door. */
  private keepClear(): boolean {
    const { body, desire } = this;
    if (body.radius <= this.crowd.standard.radius) return false;
    const roomy = circleAt(body, body.radius + DOORWAY);
    return this.crowd.solids.pushOut(roomy) && this.headFor(roomy, 0.3) && desire.distance > 0;
  }

  private chase(id: number): boolean {
    const { desire, body, routes } = this;
    if (!this.headFor(this.target, this.stoppingDistance(id))) return false;
    if (!this.isBarred(id, desire.distance)) return true;
    if (routes.toOpponents(id).read(body, desire) === "found") desire.distance = Infinity;
    return true;
  }

  /** False if a wall is in the way. */
  private takePost(): boolean {
    const { desire } = this;
    this.headFor(this.target, POST.arrived);
    desire.queueing = desire.distance < POST.queues;
    desire.steady = desire.distance > POST.ahead;
    return this.isOpenAhead(Math.min(desire.distance, POST.ahead));
  }

  private isOpenAhead(length: number): boolean {
    const { desire, body } = this;
    const ahead = { x: body.x + desire.x * length, y: body.y + desire.y * length };
    return this.crowd.solids.inSight(body, ahead, body.radius);
  }

  private rally(id: number, point: Circle): boolean {
    const { desire, body } = this;
    this.headFor(point, RALLY.arrived);
    const isNear = desire.distance < RALLY.queues && this.crowd.solids.inSight(body, point, body.radius);
    desire.queueing = isNear;
    return isNear || this.follow(id, this.routes.toRallyPoint(id, point));
  }

  private marchDownLane(id: number): boolean {
    const { lane, team, waitedAt } = this.crowd.agents;
    if (lane[id] === NONE) return false;
    const { routes, body, desire } = this;
    const course = routes.lanes[team[id]][lane[id]];
    if (course?.isBehind(body) ?? true) {
      lane[id] = NONE;
      return false;
    }
    if (this.crowd.time - waitedAt[id] < DETOUR_SECONDS && this.seekRoomAtFront(id, course)) return true;
    this.headFor(this.target, 0);
    const found =
      (course.isInStrip(body) && this.follow(id, routes.downLane(id, true))) ||
      this.follow(id, routes.downLane(id, false));
    if (desire.steady) course.straighten(desire);
    if (desire.toGo < AFTER_LANE) desire.toGo += AFTER_LANE;
    return found;
  }

  /** A lane's field knows nothing of the fight. This one leads to where the line has room, but never back. */
  private seekRoomAtFront(id: number, lane: Lane): boolean {
    const { desire } = this;
    const flow = this.routes.toOpponents(id);
    if (flow.read(this.body, desire) !== "found" || lane.onwardsOf(desire) < 0) return false;
    desire.distance = Infinity;
    desire.toGo = flow.costRead;
    desire.steady = !flow.nearObstacle;
    return true;
  }

  private marchOnObjective(id: number): boolean {
    const { agents, orders } = this.crowd;
    const slots = this.routes.attackSlots[orders.objectiveOf(id)];
    this.headFor(this.target, this.stoppingDistance(id));
    const gap = this.desire.distance;
    if (gap < CLAIM_RANGE && this.approach(id, slots)) return true;
    this.desire.queueing = gap < QUEUE_RANGE && !slots.anyFree && !agents.givesWay[id];
    return this.follow(id, this.routes.toObjectives(id));
  }

  /** The last steps to an objective, which are too fine for a flow field's cells. */
  private approach(id: number, slots: AttackSlots): boolean {
    const { agents } = this.crowd;
    const { body, desire, probes } = this;
    if (probes && agents.kind[id] === agents.standardKind && slots.anyFree) {
      const slot = slots.claim(id, body);
      if (slot) this.headFor(slots.waypointTo(slot, body), 0);
      desire.queueing = !slot;
      desire.hasPlace = slot !== null;
    }
    const length = Math.min(desire.distance, PROBE_LENGTH);
    if (!this.isOpenAhead(length)) return false;
    const isAtRing = desire.distance < PROBE_LENGTH && !agents.givesWay[id];
    return desire.queueing || isAtRing || !this.isBarred(id, length);
  }

  /** Bends `desire` along a field, where that knows better. False if there is no way. */
  private follow(id: number, flow: FlowField): boolean {
    const reading = flow.read(this.body, this.desire);
    this.desire.steady = reading === "found" && !flow.nearObstacle;
    if (reading === "pending") this.keepToLastWay(id);
    if (reading !== "found") return reading !== "cut off";
    this.desire.distance = Infinity;
    this.desire.toGo = flow.costRead;
    return true;
  }

  private keepToLastWay(id: number): void {
    const { desiredX, desiredY, toGo } = this.crowd.agents;
    if (setDirection(this.desire, desiredX[id], desiredY[id])) this.desire.toGo = toGo[id];
  }

  private headFor(point: Vec, stopShort: number): boolean {
    const dx = point.x - this.body.x;
    const dy = point.y - this.body.y;
    this.desire.distance = Math.max(Math.sqrt(dx * dx + dy * dy) - stopShort, 0);
    this.desire.toGo = this.desire.distance;
    return setDirection(this.desire, dx, dy);
  }

  private isBarred(id: number, length: number): boolean {
    return this.probes?.lookAhead(id, this.desire, length) === STANDING;
  }

  private stoppingDistance(id: number): number {
    const { kinds, kind } = this.crowd.agents;
    return this.body.radius + kinds[kind[id]].reach + this.target.radius;
  }
}
