import type { Vec } from "@nexusfall/shared/math/vec";
import type { CrowdColumns } from "@nexusfall/shared/protocol/crowd-columns";
import { BLUE, type Team } from "@nexusfall/shared/rules/teams";
import { IDLE, UNIT_KINDS } from "@nexusfall/shared/rules/units";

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
export const LARGEST_RADIUS = Math.max(...UNIT_KINDS.map((kind) => kind.radius));

type Column = Uint8Array | Int8Array | Int32Array | Float32Array | Float64Array;

/** Every unit, as one column a field. A unit's id is its row, and is given out again after its death. */
export class Units implements CrowdColumns {
  slots = 0;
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
  /** The direction that steering chose; zero to stand. */
  readonly aimX: Float32Array;
  readonly aimY: Float32Array;

  /** What sort of thing its target is, and which one. */
  readonly targetSort: Uint8Array;
  readonly target: Int32Array;
  readonly targetGeneration: Uint8Array;
  readonly nextStrikeAt: Float64Array;
  readonly lane: Int8Array;
  /** The hero whose banner it is rallying to. */
  readonly banner: Int32Array;

  readonly fallback: Uint8Array;
  /** Where it was at its last stuck check, and how many ticks it has walked since. */
  readonly checkpointX: Float32Array;
  readonly checkpointY: Float32Array;
  readonly ticksWalked: Uint8Array;
  /** The side on which it is passing a blockage: 1 clockwise on screen, -1 anticlockwise, or 0. */
  readonly side: Int8Array;
  readonly secondsBlocked: Float32Array;
  readonly secondsFree: Float32Array;

  /** Seconds for which a newcomer may still be coming apart from those it was placed on. */
  readonly settlingFor: Float32Array;
  /** Seconds for which it is still letting an ally through. */
  readonly yieldingFor: Float32Array;
  /** Seconds until the boss can throw it again. */
  readonly thrownFor: Float32Array;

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
    this.aimX = this.column(Float32Array);
    this.aimY = this.column(Float32Array);
    this.targetSort = this.column(Uint8Array);
    this.target = this.column(Int32Array);
    this.targetGeneration = this.column(Uint8Array);
    this.nextStrikeAt = this.column(Float64Array);
    this.lane = this.column(Int8Array);
    this.banner = this.column(Int32Array);
    this.fallback = this.column(Uint8Array);
    this.checkpointX = this.column(Float32Array);
    this.checkpointY = this.column(Float32Array);
    this.ticksWalked = this.column(Uint8Array);
    this.side = this.column(Int8Array);
    this.secondsBlocked = this.column(Float32Array);
    this.secondsFree = this.column(Float32Array);
    this.settlingFor = this.column(Float32Array);
    this.yieldingFor = this.column(Float32Array);
    this.thrownFor = this.column(Float32Array);
  }

  /** The new unit's id, or `NONE` when every row is taken. */
  add(recruit: Recruit): number {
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
    this.facingX[id] = recruit.team === BLUE ? 1 : -1;
    this.lane[id] = recruit.lane ?? NONE;
    this.banner[id] = NONE;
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
