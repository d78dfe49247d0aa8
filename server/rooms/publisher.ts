import { BOSS_PHASES } from "@nexusfall/shared/content/boss";
import { EVENT_KINDS } from "@nexusfall/shared/content/events";
import { TEAMS } from "@nexusfall/shared/content/teams";
import type { Rect } from "@nexusfall/shared/math/shapes";
import { CrowdEncoder } from "@nexusfall/shared/protocol/crowd-codec/encoder";
import { frameToText } from "@nexusfall/shared/protocol/crowd-codec/frame-text";
import {
  BossState,
  EventState,
  HeroState,
  NexusState,
  ShotState,
  TICKS_PER_CROWD_FRAME,
  VolleyState,
  WallState,
  WarningState,
  type WorldState,
} from "@nexusfall/shared/protocol/world-state";
import type { Boss } from "../sim/boss/boss.ts";
import type { Combatant, FiredVolley, Hero, Shot } from "../sim/entities.ts";
import type { World } from "../sim/world.ts";
import { Mirror } from "./mirror.ts";

const EVENTS_KEPT = 24;

/** Copies a world into the schema that clients see. Nothing is ever read back. */
export class Publisher {
  private world!: World;
  private encoder!: CrowdEncoder;
  private eventsReadAt = 0;
  private eventSerial = 0;
  private readonly volleys: Mirror<FiredVolley, VolleyState>;
  private readonly shots: Mirror<Shot, ShotState>;

  constructor(private readonly state: WorldState) {
    this.volleys = new Mirror(
      state.volleys,
      ({ x, y, angle, time, barrage }) => new VolleyState({ x, y, angle, time, barrage }),
    );
    this.shots = new Mirror(
      state.shots,
      ({ x, y, angle, time, hero, endTime }) => new ShotState({ x, y, angle, time, hero, endTime }),
      ({ endTime }, shot) => {
        shot.endTime = endTime;
      },
    );
  }

  begin(world: World): void {
    const { state } = this;
    const { width, height, walls, lanes } = world.terrain;
    this.world = world;
    this.encoder = new CrowdEncoder(world.crowd.units.alive.length);
    this.eventsReadAt = world.tick;
    state.round = (state.round + 1) % 2 ** 16;
    state.width = width;
    state.height = height;
    for (const list of [state.walls, state.lanes, state.nexuses, state.heroes, state.events]) list.clear();
    this.volleys.show([]);
    this.shots.show([]);
    state.walls.push(...walls.map(rectState));
    state.lanes.push(...lanes.map(rectState));
    state.nexuses.push(
      ...world.nexuses.map(({ x, y, radius, team }) => new NexusState().assign({ x, y, radius, team })),
    );
    // The next patch must carry the new encoder's first frame, which stands alone.
    state.crowd = "";
    this.copyWorld();
  }

  /** Call once a room tick, whether or not the world has stepped. */
  publish(): void {
    const { state, world } = this;
    state.tick++;
    this.copyWorld();
    if (state.tick % TICKS_PER_CROWD_FRAME === 0 || !state.crowd)
      state.crowd = frameToText(this.encoder.encode(world.crowd.units));
  }

  keyframe(): Uint8Array {
    return this.encoder.keyframe();
  }

  private copyWorld(): void {
    const { state, world } = this;
    state.time = world.time;
    for (const team of TEAMS) state.armies[team] = world.crowd.alive[team];
    world.nexuses.forEach((nexus, index) => {
      state.nexuses[index].health = healthShare(nexus);
      state.nexuses[index].shielded = nexus.shielded;
    });
    for (const hero of world.heroes) {
      if (hero.id === state.heroes.length) state.heroes.push(new HeroState());
      copyHero(hero, state.heroes[hero.id]);
    }
    state.boss = world.boss ? copyBoss(world.boss, state.boss ?? new BossState()) : undefined;
    this.volleys.show(world.volleys);
    this.shots.show(world.shots);
    this.copyEvents();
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

function rectState({ x, y, width, height }: Rect): WallState {
  return new WallState({ x, y, width, height });
}

function healthShare({ health, maxHealth }: Combatant): number {
  return health / maxHealth;
}

function copyHero(hero: Hero, state: HeroState): void {
  state.x = hero.x;
  state.y = hero.y;
  state.aim = hero.aim;
  state.dashAngle = hero.dashAngle;
  state.dashLeft = hero.dashLeft;
  // These change every tick, and only a player's own prediction reads them.
  const predicted = hero.pilot === "player";
  state.dashCooldown = predicted ? hero.dashCooldown : 0;
  state.fireCooldown = predicted ? hero.fireCooldown : 0;
  state.knockX = hero.knockX;
  state.knockY = hero.knockY;
  state.classId = 0;
  state.team = hero.team;
  state.health = healthShare(hero);
  state.respawnIn = Math.ceil(hero.respawnIn);
  state.energy = Math.floor(hero.energy);
  state.hasBanner = hero.banner !== null;
  state.bannerX = hero.banner?.x ?? 0;
  state.bannerY = hero.banner?.y ?? 0;
  state.skillCooldown = Math.ceil(hero.bannerCooldown);
}

function copyBoss(boss: Boss, state: BossState): BossState {
  state.x = boss.x;
  state.y = boss.y;
  state.team = boss.team;
  state.health = healthShare(boss);
  state.phase = BOSS_PHASES.indexOf(boss.phase);
  state.stage = boss.stage;
  state.targetId = boss.targetId;
  const { warning } = boss;
  state.warning = warning
    ? (state.warning ?? new WarningState()).assign({
        fromX: warning.from.x,
        fromY: warning.from.y,
        toX: warning.to.x,
        toY: warning.to.y,
      })
    : undefined;
  return state;
}
