import { type Circle, circleAt } from "@nexusfall/shared/math/shapes";
import { scratchVec } from "@nexusfall/shared/math/vec";
import { TEAMS } from "../agents.ts";
import type { CrowdData } from "../crowd-data.ts";
import type { Layout } from "../layout.ts";
import { AttackSlots } from "./attack-slots.ts";
import { Detours } from "./detours.ts";
import { addAllyCosts, addObstacleCosts } from "./extra-cost.ts";
import { type FlowField, type FlowGoal, pointGoal } from "./flow-field.ts";
import { FlowFieldCache } from "./flow-field-cache.ts";
import { Lane } from "./lanes.ts";
import { NAV_SIGHT_RANGE, NavGrid } from "./nav-grid.ts";
import { Solids } from "./solids.ts";
import type { Wavefront } from "./wavefront.ts";

/** The types of goal that a field can have. */
const OBJECTIVES = 0;
const OPPONENTS = 1;
const LANE = 2;
const LANE_STRIP = 3;
const POINT = 4;
const GOAL_TYPES = 5;

/** The field to the opponents reaches this far, and this far outside the box that holds the team. */
const OPPONENTS_RANGE = 28;
const OPPONENTS_MARGIN = 7;
/** A field to a rally point reaches this many times its radius, for the way round walls. */
const RALLY_RANGE = 4;

/** Which flow field leads an agent where. Each is made when it is first asked for. */
export class Routes {
  /** The crowd's solids without those on the move, round which a survey would be out of date at once. */
  readonly resting: Solids;
  readonly cache: FlowFieldCache;
  /** By objective. */
  readonly attackSlots: AttackSlots[];
  /** By team, then lane. */
  readonly lanes: Lane[][];
  /** By kind of agent, filled in on first use. */
  private readonly navGrids: NavGrid[] = [];
  private readonly detours: Detours;
  /** By kind: the first kind of the same radius that gives way alike. */
  private readonly firstAlike: number[];

  constructor(
    private readonly crowd: CrowdData,
    layout: Layout,
    /** Whether the ways lead round standing allies as well as walls. */
    private readonly avoidsAllies: boolean,
  ) {
    const { kinds } = crowd.agents;
    this.firstAlike = kinds.map(({ radius, givesWay }) =>
      kinds.findIndex((other) => other.radius === radius && other.givesWay === givesWay),
    );
    this.resting = new Solids(layout, NAV_SIGHT_RANGE);
    crowd.solids.onRestChange((solid, isAtRest) => {
      if (!isAtRest) return this.resting.removeObstacle(solid);
      this.resting.addObstacle(solid);
      this.resting.restObstacle(solid);
    });
    this.cache = new FlowFieldCache(this.resting, crowd.tickRate);
    this.detours = new Detours(crowd);
    this.attackSlots = layout.objectives.map((objective) => new AttackSlots(objective, crowd));
    this.lanes = TEAMS.map((team) => {
      const ahead = layout.objectives.find((objective) => objective.team !== team);
      return ahead ? layout.lanes.map((area) => new Lane(area, ahead)) : [];
    });
  }

  /** To the free slots round the other team's objectives. */
  toObjectives(id: number): FlowField {
    return this.fieldOf(id, OBJECTIVES, 0);
  }

  /** To whichever opponent is quickest to get at, from nearby. */
  toOpponents(id: number): FlowField {
    return this.fieldOf(id, OPPONENTS, 0);
  }

  /** Round walls alone, so that ranks march abreast. The field of the lane's strip is much the smaller. */
  downLane(id: number, inStrip: boolean): FlowField {
    return this.detours.fieldFor(
      id,
      this.fieldOf(id, inStrip ? LANE_STRIP : LANE, this.crowd.agents.lane[id]),
    );
  }

  /** Round walls alone, so both teams share it. */
  toRallyPoint(id: number, point: Circle): FlowField {
    const size = this.kindFor(id, POINT);
    const navGrid = this.navGridOf(size);
    const key = this.keyOf(POINT, 0, size, navGrid.cellAt(point));
    const field =
      this.cache.use(key) ??
      this.cache.add(
        key,
        navGrid,
        pointGoal(this.crowd.solids, circleAt(point, navGrid.radius), RALLY_RANGE * point.radius),
      );
    return this.detours.fieldFor(id, field);
  }

  /** The standard agents' field to their objectives, if any of them has needed it. */
  peek(team: number): FlowField | undefined {
    return this.cache.peek(this.keyOf(OBJECTIVES, team, this.crowd.agents.standardKind, 0));
  }

  private fieldOf(id: number, goalType: number, lane: number): FlowField {
    const team = this.crowd.agents.team[id];
    const size = this.kindFor(id, goalType);
    const key = this.keyOf(goalType, team, size, lane);
    return (
      this.cache.use(key) ??
      this.cache.add(key, this.navGridOf(size), this.goalOf(goalType, team, size, lane))
    );
  }

  private goalOf(goalType: number, team: number, kind: number, laneIndex: number): FlowGoal {
    const lane = this.lanes[team][laneIndex];
    const isLive = goalType === OBJECTIVES || goalType === OPPONENTS;
    const prepare = (wave: Wavefront): void => {
      if (goalType === LANE_STRIP) wave.confineTo(lane.strip);
      if (goalType === OBJECTIVES) this.addSlots(wave, team);
      else if (goalType === OPPONENTS) this.addOpponents(wave, team);
      else lane.prepare(wave);
      if (isLive && this.avoidsAllies) addAllyCosts(wave, this.crowd, team, this.crowd.agents.kinds[kind]);
      if (isLive) addObstacleCosts(wave, this.crowd.solids.moving);
    };
    return { range: goalType === OPPONENTS ? OPPONENTS_RANGE : Infinity, isLive, prepare };
  }

  /** `index` is a lane or a cell. */
  private keyOf(goalType: number, team: number, size: number, index: number): number {
    return ((index * GOAL_TYPES + goalType) * TEAMS.length + team) * this.crowd.agents.kinds.length + size;
  }

  /** The kind whose field an agent follows: the first that is built like its own, unless the standard kind's will do. */
  private kindFor(id: number, goalType: number): number {
    const { agents, standard } = this.crowd;
    // An opponent is chased only where the whole body can pass.
    const needsWiderWay = agents.radius[id] > standard.radius && goalType !== OPPONENTS;
    const avoidsOwnLine = agents.givesWay[id] === 1 && goalType <= OPPONENTS;
    return needsWiderWay || avoidsOwnLine ? this.firstAlike[agents.kind[id]] : agents.standardKind;
  }

  private navGridOf(kind: number): NavGrid {
    this.navGrids[kind] ??= new NavGrid(this.resting, this.crowd.agents.kinds[kind].radius);
    return this.navGrids[kind];
  }

  private addSlots(wave: Wavefront, team: number): void {
    for (const [index, slots] of this.attackSlots.entries()) {
      if (slots.objective.team === team || !this.crowd.orders.isObjectiveOpen(index)) continue;
      for (const slot of slots.all) if (slot.free || !(slots.anyFree || slot.covered)) wave.addSource(slot);
    }
  }

  private addOpponents(wave: Wavefront, team: number): void {
    const grid = this.crowd.grids[1 - team];
    const { left, top, right, bottom } = this.crowd.grids[team].box;
    const margin = OPPONENTS_MARGIN;
    wave.confineTo({
      left: left - margin,
      top: top - margin,
      right: right + margin,
      bottom: bottom + margin,
    });
    const point = scratchVec();
    for (let index = 0; index < grid.count; index++) {
      point.x = grid.x[index];
      point.y = grid.y[index];
      wave.addSource(point);
    }
    for (const body of this.crowd.orders.movingBodies()) if (body.team !== team) wave.addSource(body);
  }
}
