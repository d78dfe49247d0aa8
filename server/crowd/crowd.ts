import { HERO } from "@nexusfall/shared/content/hero";
import { BLUE, TEAMS, type Team } from "@nexusfall/shared/content/teams";
import { SOLDIER, UNIT_KINDS } from "@nexusfall/shared/content/units";
import type { Circle } from "@nexusfall/shared/math/shapes";
import { distance, normalize, RIGHT, scale, subtract, type Vec, ZERO } from "@nexusfall/shared/math/vec";
import type { World, WorldOptions } from "../sim/world.ts";
import type { Battlefield } from "./battlefield.ts";
import { firstTouch, throwFromSweep, unitsIn, woundArea } from "./blows.ts";
import { Combat } from "./combat.ts";
import { UnitGrid } from "./grid.ts";
import { Movement } from "./movement/movement.ts";
import { detectStuck } from "./movement/stuck.ts";
import { Routes } from "./navigation/routes.ts";
import { blocksSweep } from "./navigation/solid.ts";
import { Solids } from "./navigation/solids.ts";
import { Decisions } from "./steering/decisions.ts";
import { PROBES, probeWeight } from "./steering/probes.ts";
import { BOSS_TARGET, HERO_TARGET, locateTarget, Targeting, UNIT_TARGET } from "./targeting.ts";
import { NONE, type Recruit, Units } from "./units.ts";

export type TargetName = number | "nexus" | "hero" | "boss" | null;

/** A unit's latest decision. Probe k points k eighths of a turn from +x towards +y. */
export interface Inspection {
  probes: { free: boolean; weight: number }[];
  /** The probe that it took; -1 if it waits, or goes straight along `desired`. */
  chosen: number;
  desired: Vec;
  fallback: number;
  target: Vec | null;
}

/** Both armies: their tick, and the questions and blows that the rest of the world puts to them. */
export class Crowd {
  readonly units: Units;
  /** Living units, by team. */
  readonly alive: [number, number];
  private readonly field: Battlefield;
  private readonly routes: Routes;
  private readonly targeting: Targeting;
  private readonly combat: Combat;
  private readonly decisions: Decisions;
  private readonly movement: Movement;
  private world: World | null = null;
  private gridsAreCurrent = false;

  constructor({ terrain, tickRate, steering, unitCapacity }: WorldOptions) {
    this.units = new Units(unitCapacity);
    this.alive = this.units.living;
    const grids = TEAMS.map((team) => new UnitGrid(this.units, team));
    this.field = { units: this.units, grids, solids: new Solids(terrain), tickRate, time: 0 };
    this.routes = new Routes(this.field, terrain, steering === "context");
    this.targeting = new Targeting(this.field);
    this.combat = new Combat(this.field, this.targeting);
    this.decisions = new Decisions(this.field, this.routes, steering);
    this.movement = new Movement(this.field, steering === "context" ? this.routes.places : []);
  }

  /** Whether decisions are kept for `inspect`. It changes none of them. */
  get recording(): boolean {
    return this.decisions.record !== null;
  }

  set recording(on: boolean) {
    this.decisions.record = on ? (this.decisions.record ?? new Map()) : null;
  }

  /** The new unit's id, or -1 when the crowd is full. One placed in a wall is put beside it. */
  spawn(recruit: Recruit): number {
    const { x, y } = this.field.solids.placeFor({
      x: recruit.x,
      y: recruit.y,
      radius: UNIT_KINDS[recruit.kind].radius,
    });
    this.gridsAreCurrent = false;
    const foe = this.routes.places.find(({ nexus }) => nexus.team !== recruit.team)?.nexus;
    return this.units.add(
      { ...recruit, x, y },
      normalize(subtract(foe ?? recruit, recruit), recruit.team === BLUE ? RIGHT : scale(RIGHT, -1)),
    );
  }

  step(world: World): void {
    this.world = world;
    this.field.time = world.time;
    this.sorted();
    this.targeting.step(world);
    this.combat.engage(world);
    this.combat.strike(world);
    for (const places of this.routes.places) places.refresh();
    this.routes.atlas.advance();
    this.decisions.step(world);
    this.movement.step(world);
    detectStuck(this.field);

    this.gridsAreCurrent = false;
  }

  /** Hurts the units whose centres are in the area, and counts the dead. */
  hurtArea(area: Circle, victims: Team, damage: number): number {
    return woundArea(this.sorted(), area, victims, damage);
  }

  /** The share of the segment at which a swept circle first touches a unit, or -1. */
  firstHit(from: Vec, to: Vec, radius: number, victims: Team): number {
    return firstTouch(this.sorted(), from, to, radius, victims);
  }

  /** The boss's blow. It hits a unit once a charge, however many ticks of the sweep touch it. */
  throwAside(from: Vec, to: Vec, radius: number, damage: number, spared: number): void {
    for (const team of TEAMS)
      if (team !== spared) throwFromSweep(this.sorted(), from, to, radius, damage, team);
  }

  nearest(point: Vec, range: number, team: Team): number {
    let nearest = NONE;
    let least = Infinity;
    for (const id of unitsIn(this.sorted(), { x: point.x, y: point.y, radius: range }, team)) {
      const away = distance(point, this.units.positionOf(id));
      if (away >= least) continue;
      nearest = id;
      least = away;
    }
    return nearest;
  }

  countIn(area: Circle, team: Team): number {
    return unitsIn(this.sorted(), area, team).length;
  }

  /** The way round the walls for a hero. A new goal takes a few ticks to map; until then, it is the straight line. */
  directionTo(from: Vec, goal: Vec): Vec {
    const direction = normalize(subtract(goal, from));
    if (blocksSweep(this.field.solids.all, from, goal, HERO.radius)) {
      this.routes
        .toLandmark(goal, HERO.radius)
        .read({ x: from.x, y: from.y, radius: HERO.radius }, direction);
    }
    return direction;
  }

  targetOf(id: number): TargetName {
    if (!this.targetPosition(id)) return null;
    const sort = this.units.targetSort[id];
    if (sort === UNIT_TARGET) return this.units.target[id];
    return sort === HERO_TARGET ? "hero" : sort === BOSS_TARGET ? "boss" : "nexus";
  }

  /** Needs `recording`. A unit that attacks, holds or has nowhere to go decides nothing: its `desired` is zero. */
  inspect(id: number): Inspection {
    const { desired, blocked, chosen } = this.decisions.record?.get(id) ?? {
      desired: ZERO,
      blocked: 0,
      chosen: NONE,
    };
    const probes = PROBES.map((_, probe) => probeWeight(probe, blocked, desired));
    return {
      probes: probes.map((weight) => ({ free: weight > -1, weight })),
      chosen,
      desired,
      fallback: this.units.fallback[id],
      target: this.targetPosition(id),
    };
  }

  /** The way that a team's soldiers would march from a point; zero where there is none. */
  flowAt(team: Team, point: Vec): Vec {
    const direction = { x: 0, y: 0 };
    this.routes.peek(team)?.read({ x: point.x, y: point.y, radius: UNIT_KINDS[SOLDIER].radius }, direction);
    return direction;
  }

  private targetPosition(id: number): Vec | null {
    const place = { x: 0.5, y: 0.5, radius: 0.5 };
    return this.world && locateTarget(this.world, this.units, id, place) ? { x: place.x, y: place.y } : null;
  }

  /** The battlefield, with its grids brought up to date if anyone has moved or arrived. */
  private sorted(): Battlefield {
    if (!this.gridsAreCurrent) for (const grid of this.field.grids) grid.rebuild();
    this.gridsAreCurrent = true;
    return this.field;
  }
}
