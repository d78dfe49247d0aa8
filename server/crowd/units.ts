import type { Team } from "@nexusfall/shared/content/teams";
import { IDLE, SOLDIER, UNIT_KINDS } from "@nexusfall/shared/content/units";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { CrowdColumns } from "@nexusfall/shared/protocol/crowd-columns";

export interface Recruit extends Vec {
  team: Team;
  /** A row of `UNIT_KINDS`. */
  kind: number;
  hold?: boolean;
  invulnerable?: boolean;
  /** An index into `terrain.lanes`. */
  lane?: number;
}

/** No unit, lane, banner or probe, where a number must stand. */
export const NONE = -1;
/** What `tangled` is set to. It counts down, and is renewed for as long as the overlap lasts. */
export const TANGLED = 2;
export const SMALL_RADIUS = UNIT_KINDS[SOLDIER].radius;
export const MAX_RADIUS = Math.max(...UNIT_KINDS.map((kind) => kind.radius));

type Column = Uint8Array | Int8Array | Int32Array | Float32Array | Float64Array;

/** Every unit, as one column a field. A unit's id is its row, and is given out again after its death. */
export class Units implements CrowdColumns {
  slots = 0;
  /** How many have been placed on hold. */
  holding = 0;
  readonly living: [number, number] = [0, 0];
  readonly generation: Uint8Array;
  readonly alive: Uint8Array;
  readonly team: Uint8Array;
  readonly kind: Uint8Array;
  readonly radius: Float64Array;
  readonly hold: Uint8Array;
  readonly invulnerable: Uint8Array;
  readonly health: Float32Array;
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

  /** What sort of thing its target is, and which one. */
  readonly targetSort: Uint8Array;
  readonly target: Int32Array;
  readonly targetGeneration: Uint8Array;
  /** It cannot come within reach of anything before it next chooses, so combat passes it over. */
  readonly farFromTarget: Uint8Array;
  readonly nextStrikeAt: Float64Array;
  readonly lane: Int8Array;
  /** The hero whose banner it is rallying to. */
  readonly banner: Int32Array;

  /** How many of its turns to decide it will let pass. */
  readonly turnsToSkip: Uint8Array;
  /** How far it has to go. Of two allies who wait on each other, the nearer goes first. */
  readonly toGo: Float32Array;
  /** No standing ally is in its way, so any wait will be short. */
  readonly paused: Uint8Array;
  readonly fallback: Uint8Array;
  /** Where it was at its last stuck check, and how many ticks it has walked since. */
  readonly checkpointX: Float32Array;
  readonly checkpointY: Float32Array;
  readonly ticksWalked: Uint8Array;
  /** When it next tries, after it was stuck at every fallback level or kept changing its mind. */
  readonly restsUntil: Float64Array;
  /** Until then it slips past the allies that it is wedged between. */
  readonly squeezesUntil: Float64Array;
  /** The side on which it is passing a blockage: 1 clockwise on screen, -1 anticlockwise, or 0. */
  readonly side: Int8Array;
  /** When it chose that side, and when its way was last blocked. */
  readonly blockedSince: Float32Array;
  readonly blockedAt: Float32Array;
  /** When its desired direction last changed sharply. */
  readonly swervedAt: Float32Array;

  /** It may be standing in another unit: it has just arrived or landed, or has not yet come free. */
  readonly tangled: Uint8Array;
  /** When it is done letting an ally through. */
  readonly yieldingUntil: Float64Array;
  /** When the boss can next throw it. */
  readonly thrownUntil: Float64Array;

  private readonly columns: Column[] = [];
  private readonly freeIds: number[] = [];

  constructor(readonly capacity: number) {
    this.generation = new Uint8Array(capacity);
    this.alive = this.column(Uint8Array);
    this.team = this.column(Uint8Array);
    this.kind = this.column(Uint8Array);
    this.radius = this.column(Float64Array);
    this.hold = this.column(Uint8Array);
    this.invulnerable = this.column(Uint8Array);
    this.health = this.column(Float32Array);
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
    this.targetSort = this.column(Uint8Array);
    this.target = this.column(Int32Array);
    this.targetGeneration = this.column(Uint8Array);
    this.farFromTarget = this.column(Uint8Array);
    this.nextStrikeAt = this.column(Float64Array);
    this.lane = this.column(Int8Array);
    this.banner = this.column(Int32Array);
    this.turnsToSkip = this.column(Uint8Array);
    this.toGo = this.column(Float32Array);
    this.paused = this.column(Uint8Array);
    this.fallback = this.column(Uint8Array);
    this.checkpointX = this.column(Float32Array);
    this.checkpointY = this.column(Float32Array);
    this.squeezesUntil = this.column(Float64Array);
    this.restsUntil = this.column(Float64Array);
    this.ticksWalked = this.column(Uint8Array);
    this.side = this.column(Int8Array);
    this.blockedSince = this.column(Float32Array);
    this.swervedAt = this.column(Float32Array);
    this.blockedAt = this.column(Float32Array);
    this.tangled = this.column(Uint8Array);
    this.yieldingUntil = this.column(Float64Array);
    this.thrownUntil = this.column(Float64Array);
  }

  /** The new unit's id, or `NONE` when every row is taken. */
  add(recruit: Recruit, facing: Vec): number {
    if (this.freeIds.length === 0 && this.slots === this.capacity) return NONE;
    const id = this.freeIds.pop() ?? this.slots++;
    if (this.radius[id] > 0) for (const column of this.columns) column[id] = 0;
    const kind = UNIT_KINDS[recruit.kind];
    this.generation[id]++;
    this.alive[id] = 1;
    this.team[id] = recruit.team;
    this.kind[id] = recruit.kind;
    this.radius[id] = kind.radius;
    this.hold[id] = recruit.hold ? 1 : 0;
    this.invulnerable[id] = recruit.invulnerable ? 1 : 0;
    this.health[id] = kind.health;
    this.x[id] = recruit.x;
    this.y[id] = recruit.y;
    this.facingX[id] = facing.x;
    this.facingY[id] = facing.y;
    this.lane[id] = recruit.lane ?? NONE;
    this.banner[id] = NONE;
    this.paused[id] = recruit.hold ? 0 : 1;
    this.blockedAt[id] = -Infinity;
    this.swervedAt[id] = -Infinity;
    this.tangled[id] = TANGLED;
    if (recruit.hold) this.holding++;
    this.living[recruit.team]++;
    return id;
  }

  /** Takes health from a living unit, and says whether that killed it. */
  wound(id: number, damage: number): boolean {
    if (this.invulnerable[id] || !this.alive[id]) return false;
    this.health[id] = Math.max(this.health[id] - damage, 0);
    if (this.health[id] > 0) return false;
    this.alive[id] = 0;
    this.state[id] = IDLE;
    this.living[this.team[id]]--;
    this.freeIds.push(id);
    return true;
  }

  positionOf(id: number): Vec {
    return { x: this.x[id], y: this.y[id] };
  }

  private column<T extends Column>(Type: new (length: number) => T): T {
    const column = new Type(this.capacity);
    this.columns.push(column);
    return column;
  }
}
