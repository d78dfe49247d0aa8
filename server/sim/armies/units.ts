import type { Team } from "@nexusfall/shared/content/teams";
import { SOLDIER, UNIT_KINDS } from "@nexusfall/shared/content/units";
import type { CrowdColumns } from "@nexusfall/shared/protocol/crowd-columns";
import { type AgentKind, type AgentSpawn, Agents, NONE } from "../../crowd/index.ts";

export interface UnitSpawn extends AgentSpawn {
  team: Team;
  invulnerable?: boolean;
}

/** The types of target. A new unit's column reads `UNDECIDED`. */
export const UNDECIDED = 0;
export const NO_TARGET = 1;
export const UNIT_TARGET = 2;
export const HERO_TARGET = 3;
export const NEXUS_TARGET = 4;
export const BOSS_TARGET = 5;
export const DEPLOYABLE_TARGET = 6;

/** Archers let the others through, so that the front line is never walled in. Catapults are few, and gone round. */
const AGENT_KINDS = UNIT_KINDS.map(
  ({ radius, speed, reach, ranged, lobs }): AgentKind => ({
    radius,
    speed,
    reach,
    givesWay: ranged && !lobs,
  }),
);

/** The units of both armies: the crowd's agents, with health and a target. An anchored one is attacking. */
export class Units extends Agents implements CrowdColumns {
  readonly health = this.column(Float32Array);
  /** From its centre to the farthest edge that it can strike. */
  readonly range = this.column(Float64Array);
  readonly invulnerable = this.column(Uint8Array);
  readonly targetType = this.column(Uint8Array);
  /** The id of a unit, a hero or a deployable, or a nexus's index. */
  readonly target = this.column(Int32Array);
  readonly targetGeneration = this.column(Uint8Array);
  readonly nextStrikeAt = this.column(Float64Array);
  /** The hero whose banner it is rallying to. */
  readonly banner = this.column(Int32Array);
  /** The hero whose retinue it is in, and its post there. A rider on its way round a line has a post too. */
  readonly leader = this.column(Int8Array);
  readonly postX = this.column(Float32Array);
  readonly postY = this.column(Float32Array);
  /** The side on which it goes round the enemy's line (1 is clockwise on screen, 0 undecided), and whether it is doing so. */
  readonly flank = this.column(Int8Array);
  readonly isFlanking = this.column(Uint8Array);
  /** What boosts add to its damage, and take off its wounds, as shares. */
  readonly might = this.column(Float32Array);
  readonly armour = this.column(Float32Array);

  /** Multiplies all damage to units. */
  damageTaken = 1;

  constructor(capacity: number) {
    super(capacity, AGENT_KINDS, SOLDIER);
  }

  override add(spawn: UnitSpawn): number {
    const id = super.add(spawn);
    if (id === NONE) return NONE;
    this.health[id] = UNIT_KINDS[spawn.kind].health;
    this.range[id] = UNIT_KINDS[spawn.kind].radius + UNIT_KINDS[spawn.kind].reach;
    this.invulnerable[id] = spawn.invulnerable ? 1 : 0;
    this.banner[id] = NONE;
    this.leader[id] = NONE;
    return id;
  }

  aimAt(id: number, enemy: number): void {
    this.targetType[id] = UNIT_TARGET;
    this.target[id] = enemy;
    this.targetGeneration[id] = this.generation[enemy];
  }

  /** Has it walk at this many times its kind's speed. One that outruns a hurried soldier gains nothing. */
  setPace(id: number, pace: number): void {
    const { speed } = UNIT_KINDS[this.kind[id]];
    this.speed[id] = Math.max(speed, Math.min(speed, UNIT_KINDS[SOLDIER].speed) * pace);
    this.topSpeed = Math.max(this.topSpeed, this.speed[id]);
  }

  /** Takes health from a living unit, and says whether that killed it. */
  hurt(id: number, damage: number): boolean {
    if (this.invulnerable[id] || !this.alive[id]) return false;
    this.health[id] = Math.max(this.health[id] - damage * this.damageTaken * (1 - this.armour[id]), 0);
    if (this.health[id] > 0) return false;
    this.remove(id);
    return true;
  }
}
