import type { Circle } from "@nexusfall/shared/math/shapes";
import { scratchVec } from "@nexusfall/shared/math/vec";
import { TEAMS } from "../agents.ts";
import type { CrowdData } from "../crowd-data.ts";
import type { Layout } from "../layout.ts";
import { AttackSlots } from "./attack-slots.ts";
import { addAllyCosts } from "./extra-cost.ts";
import { type FlowField, type FlowGoal, pointGoal } from "./flow-field.ts";
import { FlowFieldCache } from "./flow-field-cache.ts";
import { Lane } from "./lanes.ts";
import { NavGrid } from "./nav-grid.ts";
import type { Wavefront } from "./wavefront.ts";

/** The types of goal that a field can have. */
const OBJECTIVES = 0;
const OPPONENTS = 1;
const LANE = 2;
const POINT = 3;
const GOAL_TYPES = 4;

/** By type of goal: how far a field reaches, and how often it is worked out afresh. */
const TO_OBJECTIVES = { range: Infinity, refreshSeconds: 0.4 };
const TO_OPPONENTS = { range: 40, refreshSeconds: 0.3 };
const DOWN_LANE = { range: Infinity, refreshSeconds: 1 };
/** A field to a rally point reaches this many times its radius, for the way round walls. */
const RALLY_RANGE = 4;

/** Which flow field leads an agent where. Each is made when it is first asked for. */
export class Routes {
  readonly cache: FlowFieldCache;
  /** By objective. */
  readonly attackSlots: AttackSlots[];
  /** By team, then lane. */
  readonly lanes: Lane[][];
  /** By kind of agent, as are `hasNarrowGaps`. Both are filled in on first use. */
  private readonly navGrids: NavGrid[] = [];
  private readonly hasNarrowGaps: boolean[] = [];

  constructor(
    private readonly crowd: CrowdData,
    layout: Layout,
    /** Whether the ways lead round standing allies as well as walls. */
    private readonly avoidsAllies: boolean,
  ) {
    this.cache = new FlowFieldCache(crowd.solids, crowd.tickRate);
    this.attackSlots = layout.objectives.map((objective) => new AttackSlots(objective, crowd));
    this.lanes = TEAMS.map((team) => {
      const ahead = layout.objectives.find((objective) => objective.team !== team);
      return ahead ? layout.lanes.map((area) => new Lane(area, ahead)) : [];
    });
  }

  /** To the free slots round the other team's objectives. */
  toObjectives(id: number): FlowField {
    const team = this.crowd.agents.team[id];
    const key = this.keyOf(OBJECTIVES, team, this.sizeOf(id), 0);
    return this.cache.use(key) ?? this.add(key, id, TO_OBJECTIVES, (wave) => this.addSlots(wave, team));
  }

  /** To whichever opponent is quickest to get at, from nearby. */
  toOpponents(id: number): FlowField {
    const team = this.crowd.agents.team[id];
    const key = this.keyOf(OPPONENTS, team, this.sizeOf(id), 0);
    return this.cache.use(key) ?? this.add(key, id, TO_OPPONENTS, (wave) => this.addOpponents(wave, team));
  }

  downLane(id: number): FlowField {
    const team = this.crowd.agents.team[id];
    const lane = this.crowd.agents.lane[id];
    const key = this.keyOf(LANE, team, this.sizeOf(id), lane);
    return (
      this.cache.use(key) ?? this.add(key, id, DOWN_LANE, (wave) => this.lanes[team][lane].prepare(wave))
    );
  }

  /** Round walls alone, so both teams share it. */
  toRallyPoint(id: number, point: Circle): FlowField {
    const size = this.sizeOf(id);
    const navGrid = this.navGridOf(size);
    const key = this.keyOf(POINT, 0, size, navGrid.cellAt(point));
    return (
      this.cache.use(key) ??
      this.cache.add(key, navGrid, pointGoal(navGrid, point, RALLY_RANGE * point.radius))
    );
  }

  /** The standard agents' field to their objectives, if any of them has needed it. */
  peek(team: number): FlowField | undefined {
    return this.cache.peek(this.keyOf(OBJECTIVES, team, this.crowd.agents.standardKind, 0));
  }

  private add(
    key: number,
    id: number,
    upkeep: Omit<FlowGoal, "prepare">,
    addSources: (wave: Wavefront) => void,
  ): FlowField {
    const team = this.crowd.agents.team[id];
    return this.cache.add(key, this.navGridOf(this.sizeOf(id)), {
      ...upkeep,
      prepare: (wave) => {
        addSources(wave);
        if (this.avoidsAllies) addAllyCosts(wave, this.crowd, team);
      },
    });
  }

  /** `index` is a lane or a cell. */
  private keyOf(goalType: number, team: number, size: number, index: number): number {
    return ((index * GOAL_TYPES + goalType) * TEAMS.length + team) * this.crowd.agents.kinds.length + size;
  }

  /** The kind whose fields an agent follows: the standard one, unless there may be a gap too narrow for it. */
  private sizeOf(id: number): number {
    const { agents, solids, standard } = this.crowd;
    if (agents.radius[id] <= standard.radius) return agents.standardKind;
    const kind = agents.kind[id];
    // Obstacles may leave a gap of any width at any time.
    if (solids.revision > 0) return kind;
    this.hasNarrowGaps[kind] ??= solids.hasGapUnder(2 * agents.radius[id]);
    return this.hasNarrowGaps[kind] || agents.holding > 0 ? kind : agents.standardKind;
  }

  private navGridOf(kind: number): NavGrid {
    this.navGrids[kind] ??= new NavGrid(this.crowd.solids, this.crowd.agents.kinds[kind].radius);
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
    const point = scratchVec();
    for (let index = 0; index < grid.count; index++) {
      point.x = grid.x[index];
      point.y = grid.y[index];
      wave.addSource(point);
    }
    for (const body of this.crowd.orders.movingBodies()) if (body.team !== team) wave.addSource(body);
  }
}
