import type { MapSchema } from "@colyseus/schema";
import { EVENT_KINDS } from "@nexusfall/shared/content/events";
import { COMMON_MISSILES } from "@nexusfall/shared/content/heroes/missiles";
import { ARENA_NAMES } from "@nexusfall/shared/content/match";
import { PROP_KINDS } from "@nexusfall/shared/content/props";
import { TEAMS } from "@nexusfall/shared/content/teams";
import type { Rect } from "@nexusfall/shared/math/shapes";
import { CrowdEncoder, type Keyframe } from "@nexusfall/shared/protocol/crowd-codec/encoder";
import { HazardState, writeHazard } from "@nexusfall/shared/protocol/hazard-state";
import { DeployableState } from "@nexusfall/shared/protocol/hero-state";
import { writeShot } from "@nexusfall/shared/protocol/shot-news";
import { writeStone } from "@nexusfall/shared/protocol/stone-news";
import { toText } from "@nexusfall/shared/protocol/utf8";
import {
  EventState,
  NexusState,
  OutpostState,
  PropState,
  TICKS_PER_CROWD_FRAME,
  TimedWallState,
  WallState,
  type WorldState,
} from "@nexusfall/shared/protocol/world-state";
import { healthShare } from "../sim/combat/hurt.ts";
import type { Shot } from "../sim/entities.ts";
import type { World } from "../sim/world.ts";
import { publishBoss } from "./publish-boss.ts";
import { HeroPublisher, publishDeployable } from "./publish-hero.ts";

const EVENTS_KEPT = 24;
/** No launched hazard has this id. */
const AIMED_HAZARD_ID = 0;

/** Copies a world into the schema that clients see. Nothing is ever read back. */
export class Publisher {
  private world!: World;
  private encoder!: CrowdEncoder;
  /** The entries of the state's lists, which are slow to index. */
  private heroes: HeroPublisher[] = [];
  private nexuses: NexusState[] = [];
  private outposts: OutpostState[] = [];
  private propsRevision = NaN;
  private eventsReadAt = 0;
  private stonesSentAt = 0;
  private eventSerial = 0;
  private sentEndTimes = new WeakMap<Shot, number>();

  constructor(private readonly state: WorldState) {}

  begin(world: World): void {
    const { state } = this;
    const {
      width,
      height,
      walls,
      timedWalls = [],
      waters = [],
      lanes,
      arena = ARENA_NAMES[0],
    } = world.terrain;
    this.world = world;
    this.encoder = new CrowdEncoder(world.units.alive.length);
    this.eventsReadAt = world.tick;
    this.stonesSentAt = world.time;
    state.round = (state.round + 1) % 2 ** 16;
    state.arena = arena;
    state.width = width;
    state.height = height;
    for (const list of [
      state.walls,
      state.timedWalls,
      state.waters,
      state.lanes,
      state.outposts,
      state.nexuses,
      state.heroes,
      state.events,
    ])
      list.clear();
    state.hazards.clear();
    state.deployables.clear();
    state.props.clear();
    this.propsRevision = NaN;
    this.sentEndTimes = new WeakMap();
    state.walls.push(...walls.map(rectState));
    state.timedWalls.push(...timedWalls.map((wall) => new TimedWallState().assign({ from: 0, ...wall })));
    state.waters.push(...waters.map(rectState));
    this.outposts = world.outposts.map(({ x, y, radius }) => new OutpostState().assign({ x, y, radius }));
    state.outposts.push(...this.outposts);
    state.lanes.push(...lanes.map(rectState));
    this.heroes = [];
    this.nexuses = world.nexuses.map(({ x, y, radius, team }) =>
      new NexusState().assign({ x, y, radius, team }),
    );
    state.nexuses.push(...this.nexuses);
    // The next patch must carry the new encoder's first frame, which stands alone.
    state.crowd = "";
    this.copyWorld();
  }

  /** Call once a room tick, whether or not the world has stepped. */
  publish(): void {
    const { state, world } = this;
    state.tick++;
    this.copyWorld();
    state.shots = this.shotNews();
    state.stones = this.stoneNews();
    if (state.tick % TICKS_PER_CROWD_FRAME === 0 || !state.crowd)
      state.crowd = toText(this.encoder.encode(world.units));
  }

  keyframe(): Keyframe {
    return this.encoder.keyframe();
  }

  private copyWorld(): void {
    const { state, world } = this;
    state.time = world.time;
    for (const team of TEAMS) state.armies[team] = world.crowd.alive[team];
    world.nexuses.forEach((nexus, index) => {
      this.nexuses[index].health = healthShare(nexus);
      this.nexuses[index].shielded = nexus.shielded;
    });
    for (const hero of world.heroes) {
      if (hero.id === this.heroes.length) {
        this.heroes.push(new HeroPublisher(hero));
        state.heroes.push(this.heroes[hero.id].state);
      }
      this.heroes[hero.id].publish();
    }
    state.boss = world.boss ? publishBoss(world.boss, state.boss) : undefined;
    this.copyHazards();
    mirror(world.deployables, state.deployables, DeployableState, publishDeployable);
    this.copyGround();
    this.copyEvents();
  }

  private copyGround(): void {
    const { state, world } = this;
    world.outposts.forEach(({ team, control }, lane) => {
      this.outposts[lane].team = team;
      this.outposts[lane].control = Math.round(100 * control);
    });
    if (this.propsRevision === world.props.revision) return;
    this.propsRevision = world.props.revision;
    mirror(world.props.all, state.props, PropState, ({ kind, x, y, angle, until }, prop) => {
      prop.kind = PROP_KINDS.indexOf(kind);
      prop.x = x;
      prop.y = y;
      prop.angle = angle;
      prop.until = until;
    });
  }

  private copyHazards(): void {
    const { state, world } = this;
    const aiming = world.boss?.aiming;
    const hazards = aiming ? [...world.hazards, { id: AIMED_HAZARD_ID, ...aiming }] : world.hazards;
    mirror(hazards, state.hazards, HazardState, writeHazard);
  }

  private shotNews(): string {
    let news = "";
    for (const shot of this.world.shots) {
      if (this.sentEndTimes.get(shot) === shot.endTime) continue;
      this.sentEndTimes.set(shot, shot.endTime);
      news += writeShot(shot, COMMON_MISSILES.indexOf(shot.missile), this.world.time);
    }
    return news;
  }

  private stoneNews(): string {
    const thrown = this.world.stones.filter(({ time }) => time > this.stonesSentAt);
    this.stonesSentAt = this.world.time;
    return thrown.map(writeStone).join("");
  }

  private copyEvents(): void {
    const { state, world } = this;
    if (this.eventsReadAt === world.tick) return;
    this.eventsReadAt = world.tick;
    for (const { kind, x, y, team, hero } of world.events) {
      const serial = ++this.eventSerial;
      state.events.push(
        new EventState({ serial, time: world.time, kind: EVENT_KINDS.indexOf(kind), x, y, team, hero }),
      );
      if (state.events.length > EVENTS_KEPT) state.events.shift();
    }
  }
}

/** Keeps a map of the state to one entry for each of these, by id. */
function mirror<Item extends { id: number }, State>(
  items: readonly Item[],
  states: MapSchema<State>,
  Type: new () => State,
  write: (item: Item, state: State) => void,
): void {
  const keys = items.map(({ id }) => id.toString(36));
  keys.forEach((key, index) => {
    if (!states.has(key)) states.set(key, new Type());
    write(items[index], states.get(key) as State);
  });
  if (states.size === keys.length) return;
  for (const key of states.keys()) if (!keys.includes(key)) states.delete(key);
}

function rectState({ x, y, width, height }: Rect): WallState {
  return new WallState({ x, y, width, height });
}
