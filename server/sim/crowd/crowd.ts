import type { Circle } from "@nexusfall/shared/math/shapes";
import { distanceToSegment } from "@nexusfall/shared/math/shapes";
import { distance, lerpVec, normalize, subtract, type Vec, ZERO } from "@nexusfall/shared/math/vec";
import { enemyOf, type Team } from "@nexusfall/shared/rules/teams";
import { ATTACKING, IDLE, MOVING, UNIT_KINDS } from "@nexusfall/shared/rules/units";
import { hurt } from "../combat/hurt.ts";
import type { World, WorldOptions } from "../world.ts";

export interface Recruit extends Vec {
  team: Team;
  kind: number;
  hold?: boolean;
  invulnerable?: boolean;
  lane?: number;
}

export type TargetName = number | "nexus" | "hero" | "boss" | null;

export interface Inspection {
  probes: { free: boolean; weight: number }[];
  chosen: number;
  desired: Vec;
  fallback: number;
  target: Vec | null;
}

export class Crowd {
  readonly units;
  readonly alive: [number, number] = [0, 0];
  recording = false;
  private readonly target: Int32Array;
  private readonly fixed: Uint8Array;

  constructor(private readonly options: WorldOptions) {
    const n = options.unitCapacity;
    this.units = {
      slots: 0,
      alive: new Uint8Array(n),
      generation: new Uint8Array(n),
      team: new Uint8Array(n),
      kind: new Uint8Array(n),
      x: new Float64Array(n),
      y: new Float64Array(n),
      facingX: new Float64Array(n),
      facingY: new Float64Array(n),
      health: new Float64Array(n),
      state: new Uint8Array(n),
      fallback: new Uint8Array(n),
    };
    this.target = new Int32Array(n).fill(-1);
    this.fixed = new Uint8Array(n);
  }

  spawn(unit: Recruit): number {
    const u = this.units;
    const id = u.alive.indexOf(0);
    if (id < 0) return -1;
    u.slots = Math.max(u.slots, id + 1);
    u.alive[id] = 1;
    u.generation[id]++;
    u.team[id] = unit.team;
    u.kind[id] = unit.kind;
    u.x[id] = unit.x;
    u.y[id] = unit.y;
    u.facingX[id] = 1;
    u.health[id] = UNIT_KINDS[unit.kind].health;
    u.state[id] = IDLE;
    this.target[id] = -1;
    this.fixed[id] = (unit.hold ? 1 : 0) | (unit.invulnerable ? 2 : 0);
    this.alive[unit.team]++;
    return id;
  }

  step(world: World): void {
    const u = this.units;
    for (let id = 0; id < u.slots; id++) {
      if (!u.alive[id]) continue;
      const kind = UNIT_KINDS[u.kind[id]];
      const enemy = enemyOf(u.team[id] as Team);
      const at = this.at(id);
      if ((world.tick + id) % 12 === 0) this.target[id] = this.nearest(at, kind.sight, enemy);
      if (!u.alive[this.target[id]]) this.target[id] = -1;
      const target = this.target[id];
      const nexus = world.nexuses.find((n) => n.team === enemy && n.health > 0);
      const goal = target >= 0 ? { ...this.at(target), radius: 0.35 } : nexus;
      u.state[id] = IDLE;
      if (!goal) continue;
      const way = normalize(subtract(goal, at), { x: 1, y: 0 });
      u.facingX[id] = way.x;
      u.facingY[id] = way.y;
      if (distance(at, goal) <= kind.radius + kind.reach + goal.radius) {
        u.state[id] = ATTACKING;
        const damage = (kind.damage / kind.strikeInterval) * world.tickSeconds * world.might[u.team[id]];
        if (target >= 0) this.wound(target, damage);
        else if (nexus) hurt(nexus, damage);
      } else if (!(this.fixed[id] & 1)) {
        u.state[id] = MOVING;
        u.x[id] += way.x * kind.speed * world.tickSeconds;
        u.y[id] += way.y * kind.speed * world.tickSeconds;
      }
    }
  }

  hurtArea(area: Circle, victims: Team, damage: number): number {
    return this.within(area, victims).filter((id) => this.wound(id, damage)).length;
  }

  firstHit(from: Vec, to: Vec, radius: number, victims: Team): number {
    for (const share of [0, 0.5, 1]) {
      if (this.countIn({ ...lerpVec(from, to, share), radius: radius + 0.35 }, victims) > 0) return share;
    }
    return -1;
  }

  throwAside(from: Vec, to: Vec, radius: number, damage: number, spared: number): void {
    for (let id = 0; id < this.units.slots; id++) {
      if (!this.units.alive[id] || this.units.team[id] === spared) continue;
      if (distanceToSegment(this.at(id), from, to) < radius) this.wound(id, damage);
    }
  }

  nearest(point: Vec, range: number, team: Team): number {
    const found = this.within({ ...point, radius: range }, team);
    return found.sort((a, b) => distance(point, this.at(a)) - distance(point, this.at(b)))[0] ?? -1;
  }

  countIn(area: Circle, team: Team): number {
    return this.within(area, team).length;
  }

  directionTo(from: Vec, goal: Vec): Vec {
    return normalize(subtract(goal, from));
  }

  targetOf(id: number): TargetName {
    return this.target[id] >= 0 ? this.target[id] : null;
  }

  inspect(id: number): Inspection {
    const probes = Array.from({ length: 8 }, () => ({ free: true, weight: 0 }));
    return { probes, chosen: -1, desired: ZERO, fallback: this.units.fallback[id], target: null };
  }

  flowAt(team: Team, point: Vec): Vec {
    const nexus = this.options.terrain.nexuses.find((site) => site.team !== team);
    return nexus ? this.directionTo(point, nexus) : ZERO;
  }

  private at(id: number): Vec {
    return { x: this.units.x[id], y: this.units.y[id] };
  }

  private within(area: Circle, team: Team): number[] {
    const { slots, alive, x, y } = this.units;
    const found: number[] = [];
    for (let id = 0; id < slots; id++) {
      if (!alive[id] || this.units.team[id] !== team) continue;
      if ((x[id] - area.x) ** 2 + (y[id] - area.y) ** 2 <= area.radius ** 2) found.push(id);
    }
    return found;
  }

  private wound(id: number, damage: number): boolean {
    if (this.fixed[id] & 2) return false;
    this.units.health[id] -= damage;
    if (this.units.health[id] > 0) return false;
    this.units.alive[id] = 0;
    this.alive[this.units.team[id]]--;
    return true;
  }
}
