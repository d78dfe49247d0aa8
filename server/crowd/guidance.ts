import { BANNER } from "@nexusfall/shared/content/hero";
import type { Team } from "@nexusfall/shared/content/teams";
import { SOLDIER, UNIT_KINDS } from "@nexusfall/shared/content/units";
import type { Circle } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { World } from "../sim/world.ts";
import type { Battlefield } from "./battlefield.ts";
import { type FlowField, setDirection } from "./navigation/flow-field.ts";
import type { Places } from "./navigation/places.ts";
import type { Routes } from "./navigation/routes.ts";
import { PROBE_LENGTH, type Probes, STANDING } from "./steering/probes.ts";
import type { Desire } from "./steering/steering.ts";
import { HERO_TARGET, locateTarget, NEXUS_TARGET, UNIT_TARGET } from "./targeting.ts";
import { NONE } from "./units.ts";

/** From this near a nexus's ring, a soldier claims a place in it. */
const YARD_DEPTH = 3;

/** Within this of a nexus with no free place, units close up and wait. */
const QUEUE_RANGE = 8;
/** Stands for the way from a lane's end to the nexus: those still in a lane are behind all the rest. */
const AFTER_LANE = 1000;
/** A unit this near its banner has arrived. */
const BANNER_FOOT = 1;
/** Enemies move, so an older field to them misleads. */
const STALE_SECONDS = 4;

/** Works out where each unit wants to go: after its target, else to a banner, else down its lane to the nexus. */
export class Guidance {
  readonly desire: Desire = { x: 0.5, y: 0.5, distance: 0.5, toGo: 0.5, queueing: false, steady: true };
  private readonly body: Circle = { x: 0.5, y: 0.5, radius: 0.5 };
  private readonly target: Circle = { x: 0.5, y: 0.5, radius: 0.5 };

  constructor(
    private readonly field: Battlefield,
    private readonly routes: Routes,
    /** Null for a steering that takes no notice of allies in the way. */
    private readonly probes: Probes | null,
  ) {}

  /** Fills in `desire`. False if the unit has nowhere to go. */
  guide(world: World, id: number): boolean {
    const { units } = this.field;
    const { body, desire } = this;
    body.x = units.x[id];
    body.y = units.y[id];
    body.radius = units.radius[id];
    desire.queueing = false;
    desire.steady = true;
    const sort = locateTarget(world, units, id, this.target) ? units.targetSort[id] : NONE;
    if (sort === UNIT_TARGET || sort === HERO_TARGET) return this.chase(world, id);
    const banner = this.bannerFor(world, id);
    if (banner && this.rally(banner)) return desire.distance > 0;
    return sort === NEXUS_TARGET && (this.marchDownLane(id) || this.marchOnNexus(world, id));
  }

  private chase(world: World, id: number): boolean {
    const { desire, body, routes } = this;
    if (!this.headFor(this.target, this.strikingDistance(id))) return false;
    if (!this.isBarred(id, desire.distance)) return true;
    const flow = routes.toEnemy(world, this.field.units.team[id] as Team, body.radius);
    if (routes.atlas.secondsOld(flow) < STALE_SECONDS && flow.read(body, desire) === "found")
      desire.distance = Infinity;
    return true;
  }

  /** The nearest banner in range. A unit keeps its banner while the way round a wall takes it out of range. */
  private bannerFor(world: World, id: number): Vec | null {
    const { banner, team } = this.field.units;
    const kept = banner[id];
    let nearest: Vec | null = null;
    let least = Infinity;
    banner[id] = NONE;
    for (let index = 0; index < world.heroes.length; index++) {
      const hero = world.heroes[index];
      if (!hero.banner || hero.team !== team[id]) continue;
      const squared = (hero.banner.x - this.body.x) ** 2 + (hero.banner.y - this.body.y) ** 2;
      if (squared >= least || squared > (index === kept ? 2 * BANNER.radius : BANNER.radius) ** 2) continue;
      nearest = hero.banner;
      least = squared;
      banner[id] = index;
    }
    return nearest;
  }

  private rally(banner: Vec): boolean {
    const { desire, body } = this;
    this.headFor(banner, BANNER_FOOT);
    const isNear = desire.distance < 4 && this.field.solids.inSight(body, banner, body.radius);
    desire.queueing = isNear;
    return isNear || this.follow(this.routes.toBanner(banner, body.radius));
  }

  private marchDownLane(id: number): boolean {
    const { lane, team } = this.field.units;
    if (lane[id] === NONE) return false;
    if (this.routes.lanes[team[id]][lane[id]]?.isBehind(this.body) ?? true) {
      lane[id] = NONE;
      return false;
    }
    this.headFor(this.target, 0);
    const found = this.follow(this.routes.downLane(lane[id], team[id] as Team, this.body.radius));
    this.desire.toGo += AFTER_LANE;
    return found;
  }

  private marchOnNexus(world: World, id: number): boolean {
    const { units } = this.field;
    const places = this.routes.places[units.target[id]];
    this.headFor(this.target, this.strikingDistance(id));
    const gap = this.desire.distance;
    if (gap < YARD_DEPTH && this.approach(id, places)) return true;
    this.desire.queueing = gap < QUEUE_RANGE && !places.anyFree && !UNIT_KINDS[units.kind[id]].ranged;
    return this.follow(this.routes.toNexus(world, units.team[id] as Team, this.body.radius));
  }

  /** The last steps to a nexus, which are too fine for the field's cells. */
  private approach(id: number, places: Places): boolean {
    const { units, solids } = this.field;
    const { body, desire, probes } = this;
    if (probes && units.kind[id] === SOLDIER && places.anyFree) {
      const place = places.claim(id, body);
      if (place) this.headFor(places.waypointTo(place, body), 0);
      else desire.queueing = true;
    }
    const length = Math.min(desire.distance, PROBE_LENGTH);
    const ahead = { x: body.x + desire.x * length, y: body.y + desire.y * length };
    if (!solids.inSight(body, ahead, body.radius)) return false;
    return desire.queueing || desire.distance < PROBE_LENGTH || !this.isBarred(id, length);
  }

  /** Bends `desire` along a field, where that knows better. False if there is no way. */
  private follow(flow: FlowField): boolean {
    const reading = flow.read(this.body, this.desire);
    this.desire.steady = reading === "found" && !flow.skirts;
    if (reading !== "found") return reading !== "cut off";
    this.desire.distance = Infinity;
    this.desire.toGo = flow.costRead;
    return true;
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

  private strikingDistance(id: number): number {
    return this.body.radius + UNIT_KINDS[this.field.units.kind[id]].reach + this.target.radius;
  }
}
