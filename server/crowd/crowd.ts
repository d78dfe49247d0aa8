import type { Circle, Rect } from "@nexusfall/shared/math/shapes";
import { normalize, type Vec, ZERO } from "@nexusfall/shared/math/vec";
import { type Agents, ANCHORED, NONE, OVERLAPPING, TEAMS } from "./agents.ts";
import { agentsIn, type CrowdData } from "./crowd-data.ts";
import { AgentGrid } from "./grid.ts";
import type { Layout } from "./layout.ts";
import { Exchanges } from "./movement/exchanges.ts";
import { Movement } from "./movement/movement.ts";
import { meetingRange } from "./movement/pairs.ts";
import { throwAgent } from "./movement/throws.ts";
import { nearestLane } from "./navigation/lanes.ts";
import { Routes } from "./navigation/routes.ts";
import { Solids } from "./navigation/solids.ts";
import { DynamicObstacles } from "./obstacles.ts";
import type { Orders } from "./orders.ts";
import { Decisions, type SteeringName } from "./steering/decisions.ts";
import { PROBES, probeWeight } from "./steering/probes.ts";

/** Smaller cells would cost more to count than they save in a search. */
const MIN_CELL_SIZE = 1;

interface CrowdOptions {
  layout: Layout;
  tickRate: number;
  steering: SteeringName;
  /** The longest line that `inSight` will be asked about. */
  sightRange: number;
}

/** An agent's latest decision. Probe k points k eighths of a turn from +x towards +y. */
interface Inspection {
  probes: { direction: Vec; free: boolean; weight: number }[];
  /** The probe that it took; -1 if it waits, or goes straight along `desired`. */
  chosen: number;
  desired: Vec;
  fallback: number;
}

/** Moves agents to where their orders send them, round walls, obstacles and each other. */
export class Crowd<Table extends Agents = Agents> {
  /** Living agents, by team. */
  readonly alive: readonly [number, number];
  private readonly data: CrowdData;
  private readonly routes: Routes;
  private readonly decisions: Decisions;
  private readonly exchanges: Exchanges;
  private readonly movement: Movement;
  private readonly layout: Layout;
  /** Null until the first is set. */
  private obstacles: DynamicObstacles | null = null;
  private gridsAreCurrent = false;

  constructor(agents: Table, orders: Orders, { layout, tickRate, steering, sightRange }: CrowdOptions) {
    this.alive = agents.living;
    this.layout = layout;
    const standard = agents.kinds[agents.standardKind];
    const cellSize = Math.max(meetingRange(standard, tickRate), MIN_CELL_SIZE);
    this.data = {
      agents,
      orders,
      grids: TEAMS.map((team) => new AgentGrid(agents, team, cellSize)),
      solids: new Solids(layout, sightRange),
      standard,
      tickRate,
      tick: 0,
      time: 0,
    };
    this.routes = new Routes(this.data, layout, steering === "context");
    this.exchanges = new Exchanges(this.data);
    this.decisions = new Decisions(this.data, this.routes, this.exchanges, steering);
    this.movement = new Movement(this.data, steering === "context" ? this.routes.attackSlots : []);
  }

  /** The new agent's id, or `NONE` when the crowd is full. One placed in a wall is put beside it. */
  add(spawn: Parameters<Table["add"]>[0]): number {
    const { agents, solids } = this.data;
    const id = agents.add(spawn);
    if (id === NONE) return NONE;
    const { x, y } = solids.placeFor({ x: spawn.x, y: spawn.y, radius: agents.radius[id] });
    const ahead = this.layout.objectives.find(({ team }) => team !== spawn.team) ?? spawn;
    const facing = normalize({ x: ahead.x - spawn.x, y: ahead.y - spawn.y }, { x: 1 - 2 * spawn.team, y: 0 });
    agents.x[id] = x;
    agents.y[id] = y;
    agents.facingX[id] = facing.x;
    agents.facingY[id] = facing.y;
    agents.lane[id] = spawn.lane ?? nearestLane(this.layout.lanes, spawn);
    this.gridsAreCurrent = false;
    return id;
  }

  /** Places a box or a disc, or moves the one with this id. Ids are the game's to choose. */
  setObstacle(id: number, shape: Rect | Circle): void {
    this.obstacles ??= new DynamicObstacles(this.data, this.layout);
    this.obstacles.set(id, shape);
  }

  removeObstacle(id: number): void {
    this.obstacles?.remove(id);
  }

  /** Changes whenever an obstacle comes, moves or goes. */
  get obstacleRevision(): number {
    return this.data.solids.revision;
  }

  /** How long ago the agents were as the oldest flow field shows them. */
  get fieldAge(): number {
    return this.routes.cache.secondsBehind;
  }

  /** Moves a body that is not an agent one tick's way out of any obstacle that it is in. */
  easeOut(body: Circle): void {
    this.obstacles?.easeOut(body);
  }

  /** Starts a tick. The game may then anchor, release and remove agents, and calls `move` to end it. */
  beginTick(tick: number): void {
    this.data.tick = tick;
    this.data.time = tick / this.data.tickRate;
    this.withFreshGrids();
  }

  move(): void {
    if (this.obstacles?.easeAgentsOut()) {
      this.gridsAreCurrent = false;
      this.withFreshGrids();
    }
    for (const slots of this.routes.attackSlots) slots.refresh();
    this.routes.cache.advance();
    this.decisions.step();
    this.movement.step(this.obstacles?.covered.keys() ?? []);
    this.exchanges.advance();
    this.gridsAreCurrent = false;
  }

  /** False while an agent is in the air or in an obstacle, is letting an ally through, or would be fixed inside another. */
  canAnchor(id: number): boolean {
    const { agents, time } = this.data;
    if (this.obstacles?.covered.has(id)) return false;
    return agents.overlapping[id] !== OVERLAPPING && agents.yieldingUntil[id] <= time;
  }

  /** Stops an agent, facing a point. Nothing but a throw or an obstacle moves it until it is released. */
  anchor(id: number, facing: Vec): void {
    const { agents } = this.data;
    agents.state[id] = ANCHORED;
    agents.awake[id] = 0;
    agents.inverseMass[id] = 0;
    agents.overlapping[id] = 0;
    agents.fallback[id] = 0;
    agents.aimX[id] = 0;
    agents.aimY[id] = 0;
    agents.velocityX[id] = 0;
    agents.velocityY[id] = 0;
    const dx = facing.x - agents.x[id];
    const dy = facing.y - agents.y[id];
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance === 0) return;
    agents.facingX[id] = dx / distance;
    agents.facingY[id] = dy / distance;
  }

  release(id: number): void {
    this.data.agents.release(id);
  }

  /** For an agent that the game has led out of its lane: it marches on down the nearest. */
  rejoinLane(id: number): void {
    const { agents } = this.data;
    agents.lane[id] = nearestLane(this.layout.lanes, agents.positionOf(id));
  }

  /** Sends an agent flying. False if it was thrown only a moment ago. */
  throw(id: number, direction: Vec, speed?: number): boolean {
    return throwAgent(this.data, id, direction, speed);
  }

  /** A team's living agents whose centres are in an area. */
  agentsIn(area: Circle, team: number): number[] {
    return agentsIn(this.withFreshGrids(), area, team);
  }

  /** For queries that must not allocate. It holds until the next `add` or `move`. */
  gridOf(team: number): Pick<AgentGrid, "gather" | "box" | "found" | "largestRadius"> {
    return this.withFreshGrids().grids[team];
  }

  /** Whether no wall or obstacle stops a circle swept between two points. */
  inSight(from: Vec, to: Vec, radius: number): boolean {
    return this.data.solids.inSight(from, to, radius);
  }

  /** From now on, keeps each decision for `inspect`. It changes none of them. */
  keepDecisions(): void {
    this.decisions.record ??= new Map();
  }

  /** An agent that is anchored, holds or has nowhere to go decides nothing: its `desired` is zero. */
  inspect(id: number): Inspection {
    const { desired, blocked, chosen } = this.decisions.record?.get(id) ?? {
      desired: ZERO,
      blocked: 0,
      chosen: NONE,
    };
    const probes = PROBES.map((direction, probe) => {
      const weight = probeWeight(probe, blocked, desired);
      return { direction, free: weight > -1, weight };
    });
    return { probes, chosen, desired, fallback: this.data.agents.fallback[id] };
  }

  /** The way that a team's standard agents would march from a point; zero where there is none. */
  flowAt(team: number, point: Vec): Vec {
    const direction = { x: 0, y: 0 };
    this.routes.peek(team)?.peek({ x: point.x, y: point.y, radius: this.data.standard.radius }, direction);
    return direction;
  }

  /** The data, with its grids brought up to date if anyone has moved or arrived. */
  private withFreshGrids(): CrowdData {
    if (!this.gridsAreCurrent) for (const grid of this.data.grids) grid.rebuild();
    this.gridsAreCurrent = true;
    return this.data;
  }
}
