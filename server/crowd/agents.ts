import type { Vec } from "@nexusfall/shared/math/vec";

/** What all agents of one kind share. */
export interface AgentKind {
  radius: number;
  speed: number;
  /** How far from its target it stops, edge to edge. */
  reach: number;
  /** It keeps a gap from others of its kind, and lets the kinds that do not give way through. */
  givesWay: boolean;
}

export interface AgentSpawn extends Vec {
  team: number;
  /** An index into `kinds`. */
  kind: number;
  /** It never walks, and only an obstacle can push it. */
  hold?: boolean;
  /** An index into the layout's lanes. By default, the nearest. */
  lane?: number;
}

export const TEAMS = [0, 1];

/** An agent's states. An anchored one stands where the game has stopped it, and cannot be pushed. */
export const IDLE = 0;
export const MOVING = 1;
export const ANCHORED = 2;

/** No agent, lane, objective or probe, where a number must stand. */
export const NONE = -1;
/** What `overlapping` is set to. It counts down, and is renewed for as long as the overlap lasts. */
export const OVERLAPPING = 2;

/** Two ids then fit in one 32-bit number. */
const MAX_AGENTS = 2 ** 16;

type Column = Uint8Array | Int8Array | Int32Array | Float32Array | Float64Array;

/**
 * Every agent, as one column a field. An agent's id is its row, and is given out again once it is removed.
 * A game adds columns of its own by extending this class.
 */
export class Agents {
  /** One more than the highest id in use. */
  slots = 0;
  /** How many have been placed on hold. */
  holding = 0;
  /** The speed of the fastest that has been added. */
  topSpeed = 0;
  /** By team: the radius of the largest that has been added, and how many are alive. */
  readonly largestRadius = new Float64Array(2);
  readonly living: [number, number] = [0, 0];
  /** Changes whenever an id is given to a new agent. */
  readonly generation: Uint8Array;
  readonly alive: Uint8Array;
  readonly team: Uint8Array;
  readonly kind: Uint8Array;
  readonly radius: Float64Array;
  readonly speed: Float64Array;
  readonly givesWay: Uint8Array;
  readonly hold: Uint8Array;
  readonly state: Uint8Array;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly velocityX: Float32Array;
  readonly velocityY: Float32Array;
  readonly facingX: Float32Array;
  readonly facingY: Float32Array;
  /** The direction that it would take if it were alone; zero if it has nowhere to go. */
  readonly desiredX: Float32Array;
  readonly desiredY: Float32Array;
  /** The direction that steering chose; zero to stand. */
  readonly aimX: Float32Array;
  readonly aimY: Float32Array;

  /** Set by the game while the agent can come within reach of nothing. Far from a fight, it may squeeze past. */
  readonly farFromTarget: Uint8Array;
  readonly lane: Int8Array;

  /** How many of its turns to decide it will let pass. */
  readonly turnsToSkip: Uint8Array;
  /** How far it has to go; Infinity if it has no way. Of allies in each other's way, the nearest goes first. */
  readonly toGo: Float32Array;
  /** The standing ally that was in its way at its last decision, or `NONE`, and when one last was. */
  readonly waitsFor: Int32Array;
  readonly waitedAt: Float32Array;
  /** No standing ally is in its way, so any wait will be short. */
  readonly paused: Uint8Array;
  /** How stuck it is, from 0 to 3. */
  readonly fallback: Uint8Array;
  /** Where it was at its last stuck check, and how many ticks it has walked since. */
  readonly checkpointX: Float32Array;
  readonly checkpointY: Float32Array;
  readonly ticksWalked: Uint8Array;
  /** It has been stuck at two checks running. A large agent then stops shouldering through small allies. */
  readonly hasGivenUp: Uint8Array;
  /** When it next tries, after it was stuck at every fallback level or kept changing its mind. */
  readonly restsUntil: Float64Array;
  /** Where it was when it was last checked for a jam. */
  readonly jamX: Float32Array;
  readonly jamY: Float32Array;
  /** Until then it is at the head of a jam, and has the others make way. */
  readonly insistsUntil: Float64Array;
  /** Until then it lets others go first, because insisting got it nowhere. */
  readonly concedesUntil: Float64Array;
  /** While it may have others make way: the place in line of the head that it is all for, and when that ends. */
  readonly priority: Float32Array;
  readonly priorityUntil: Float64Array;
  /** The side on which it is passing a blockage: 1 clockwise on screen, -1 anticlockwise, or 0. */
  readonly side: Int8Array;
  /** When it chose that side, and when its way was last blocked. */
  readonly blockedSince: Float32Array;
  readonly blockedAt: Float32Array;
  /** How far it has lately turned one way, in radians, as of its last sharp turn. */
  readonly winding: Float32Array;
  readonly woundAt: Float32Array;
  /** When its desired direction last changed sharply. */
  readonly swervedAt: Float32Array;

  /** It may move in the next tick. Two agents that are both asleep are never compared. */
  readonly awake: Uint8Array;
  /** Its share of a push, against the other's in a contact: 0 if it is anchored, on hold, in an exchange or gone. */
  readonly inverseMass: Float32Array;
  /** When it last came to a stop, and its velocity just before. */
  readonly stoppedAt: Float64Array;
  readonly lastStepX: Float32Array;
  readonly lastStepY: Float32Array;
  /** It is in the air, and touches nobody. */
  readonly airborne: Uint8Array;
  /** It may be standing in another agent: it has just arrived or landed, or has not yet come free. */
  readonly overlapping: Uint8Array;
  /** When it is done letting an ally through. */
  readonly yieldingUntil: Float64Array;
  /** When it can next be thrown. */
  readonly thrownUntil: Float64Array;

  /** As bytes, so that clearing a row is one kind of store whatever the columns' types. */
  private readonly columns: { bytes: Uint8Array; size: number }[] = [];
  private lastAdded = NONE;

  constructor(
    readonly capacity: number,
    readonly kinds: readonly AgentKind[],
    /** The commonest of `kinds`. */
    readonly standardKind: number,
  ) {
    if (capacity > MAX_AGENTS) throw new RangeError(`A crowd holds at most ${MAX_AGENTS} agents.`);
    this.generation = new Uint8Array(capacity);
    this.alive = this.column(Uint8Array);
    this.team = this.column(Uint8Array);
    this.kind = this.column(Uint8Array);
    this.radius = this.column(Float64Array);
    this.speed = this.column(Float64Array);
    this.givesWay = this.column(Uint8Array);
    this.hold = this.column(Uint8Array);
    this.state = this.column(Uint8Array);
    this.x = this.column(Float64Array);
    this.y = this.column(Float64Array);
    this.velocityX = this.column(Float32Array);
    this.velocityY = this.column(Float32Array);
    this.facingX = this.column(Float32Array);
    this.facingY = this.column(Float32Array);
    this.desiredX = this.column(Float32Array);
    this.desiredY = this.column(Float32Array);
    this.aimX = this.column(Float32Array);
    this.aimY = this.column(Float32Array);
    this.farFromTarget = this.column(Uint8Array);
    this.lane = this.column(Int8Array);
    this.turnsToSkip = this.column(Uint8Array);
    this.toGo = this.column(Float32Array);
    this.paused = this.column(Uint8Array);
    this.fallback = this.column(Uint8Array);
    this.checkpointX = this.column(Float32Array);
    this.checkpointY = this.column(Float32Array);
    this.waitsFor = this.column(Int32Array);
    this.waitedAt = this.column(Float32Array);
    this.jamX = this.column(Float32Array);
    this.jamY = this.column(Float32Array);
    this.insistsUntil = this.column(Float64Array);
    this.concedesUntil = this.column(Float64Array);
    this.priorityUntil = this.column(Float64Array);
    this.priority = this.column(Float32Array);
    this.awake = this.column(Uint8Array);
    this.inverseMass = this.column(Float32Array);
    this.stoppedAt = this.column(Float64Array);
    this.lastStepX = this.column(Float32Array);
    this.lastStepY = this.column(Float32Array);
    this.airborne = this.column(Uint8Array);
    this.hasGivenUp = this.column(Uint8Array);
    this.restsUntil = this.column(Float64Array);
    this.ticksWalked = this.column(Uint8Array);
    this.side = this.column(Int8Array);
    this.blockedSince = this.column(Float32Array);
    this.winding = this.column(Float32Array);
    this.woundAt = this.column(Float32Array);
    this.swervedAt = this.column(Float32Array);
    this.blockedAt = this.column(Float32Array);
    this.overlapping = this.column(Uint8Array);
    this.yieldingUntil = this.column(Float64Array);
    this.thrownUntil = this.column(Float64Array);
  }

  /** The new agent's id, or `NONE` when every row is taken. */
  add(spawn: AgentSpawn): number {
    const id = this.nextFreeId();
    if (id === NONE) return NONE;
    this.lastAdded = id;
    this.slots = Math.max(this.slots, id + 1);
    if (this.radius[id] > 0) this.clear(id);
    const kind = this.kinds[spawn.kind];
    this.generation[id]++;
    this.alive[id] = 1;
    this.team[id] = spawn.team;
    this.kind[id] = spawn.kind;
    this.radius[id] = kind.radius;
    this.speed[id] = kind.speed;
    this.givesWay[id] = +kind.givesWay;
    this.hold[id] = spawn.hold ? 1 : 0;
    this.x[id] = spawn.x;
    this.y[id] = spawn.y;
    this.paused[id] = spawn.hold ? 0 : 1;
    this.blockedAt[id] = -Infinity;
    this.swervedAt[id] = -Infinity;
    this.waitsFor[id] = NONE;
    this.waitedAt[id] = -Infinity;
    this.unsettle(id);
    if (spawn.hold) this.holding++;
    this.topSpeed = Math.max(this.topSpeed, kind.speed);
    this.largestRadius[spawn.team] = Math.max(this.largestRadius[spawn.team], kind.radius);
    this.living[spawn.team]++;
    return id;
  }

  remove(id: number): void {
    this.alive[id] = 0;
    this.state[id] = IDLE;
    this.awake[id] = 0;
    this.inverseMass[id] = 0;
    this.living[this.team[id]]--;
  }

  /** Lets an anchored agent go, to decide afresh at its next turn. */
  release(id: number): void {
    this.state[id] = IDLE;
    this.turnsToSkip[id] = 0;
    this.inverseMass[id] = this.hold[id] ? 0 : 1 / this.radius[id] ** 2;
  }

  /** For an agent that has been put somewhere: it may be on another, and must be free to come apart from it. */
  unsettle(id: number): void {
    this.release(id);
    if (this.hold[id]) return;
    this.overlapping[id] = OVERLAPPING;
    this.awake[id] = 1;
  }

  /** Sets it walking along its aim. */
  start(id: number): void {
    if (this.state[id] === MOVING) return;
    this.state[id] = MOVING;
    this.awake[id] = 1;
    this.fallback[id] = 0;
    this.ticksWalked[id] = 0;
    this.checkpointX[id] = this.x[id];
    this.checkpointY[id] = this.y[id];
  }

  /** It is marching down a lane, far from any fight. */
  isInColumn(id: number): boolean {
    return this.lane[id] !== NONE && this.farFromTarget[id] === 1;
  }

  positionOf(id: number): Vec {
    return { x: this.x[id], y: this.y[id] };
  }

  protected column<T extends Column>(Type: new (length: number) => T): T {
    const column = new Type(this.capacity);
    this.columns.push({ bytes: new Uint8Array(column.buffer), size: column.BYTES_PER_ELEMENT });
    return column;
  }

  /** The next after the last one given out. Those who set out together then lie together in memory. */
  private nextFreeId(): number {
    const next = this.alive.indexOf(0, this.lastAdded + 1);
    return next === NONE ? this.alive.indexOf(0) : next;
  }

  private clear(id: number): void {
    for (const { bytes, size } of this.columns)
      for (let byte = id * size; byte < (id + 1) * size; byte++) bytes[byte] = 0;
  }
}
