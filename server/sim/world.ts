import { type EventKind, type GameEvent, NOBODY } from "@nexusfall/shared/content/events";
import type { Terrain } from "@nexusfall/shared/content/terrain";
import type { SteeringName } from "@nexusfall/shared/content/units";
import { Random } from "@nexusfall/shared/math/random";
import type { Vec } from "@nexusfall/shared/math/vec";
import { Obstacles } from "@nexusfall/shared/motion/obstacles";
import { Crowd } from "../crowd/crowd.ts";
import type { Boss } from "./boss/boss.ts";
import { Hazards } from "./boss/hazards.ts";
import { BossHunt } from "./combat/boss-hunt.ts";
import { flyShots } from "./combat/shots.ts";
import type { FiredVolley, Hero, Nexus, Shot } from "./entities.ts";
import { runCommands } from "./heroes/commands.ts";
import { tendHeroes } from "./heroes/life.ts";
import { followRoutes } from "./heroes/route.ts";
import type { Match } from "./modes/match.ts";

export interface WorldOptions {
  seed: number;
  tickRate: number;
  terrain: Terrain;
  steering: SteeringName;
  unitCapacity: number;
}

const NEXUS_HEALTH = 5000;

/** Everything in one battle, and its tick. A function of its seed and its heroes' commands. */
export class World {
  readonly random: Random;
  readonly terrain: Terrain;
  readonly obstacles: Obstacles;
  readonly tickRate: number;
  readonly tickSeconds: number;
  readonly crowd: Crowd;
  readonly nexuses: Nexus[];
  readonly heroes: Hero[] = [];
  readonly hazards = new Hazards();
  readonly bossHunt = new BossHunt();
  /** The waves, the bots and the end. A scenario has none. */
  match: Match | null = null;
  boss: Boss | null = null;
  volleys: FiredVolley[] = [];
  shots: Shot[] = [];
  /** What happened in the last tick. */
  events: GameEvent[] = [];
  /** What each team's units multiply their damage by. */
  readonly might: [number, number] = [1, 1];
  /** The winning team, once there is one. */
  winner: number = NOBODY;
  tick = 0;
  private lastId = 0;

  constructor(options: WorldOptions) {
    this.random = new Random(options.seed);
    this.terrain = options.terrain;
    this.obstacles = new Obstacles(options.terrain);
    this.tickRate = options.tickRate;
    this.tickSeconds = 1 / options.tickRate;
    this.nexuses = options.terrain.nexuses.map((site) => ({
      ...site,
      health: NEXUS_HEALTH,
      maxHealth: NEXUS_HEALTH,
      invulnerable: false,
      shielded: false,
    }));
    this.crowd = new Crowd(options);
  }

  /** During a step, the time that the step leads to. */
  get time(): number {
    return this.tick / this.tickRate;
  }

  /** An id for a volley or a shot. */
  nextId(): number {
    return ++this.lastId;
  }

  announce(kind: EventKind, at: Vec, team: number = NOBODY, hero: number = NOBODY): void {
    this.events.push({ kind, x: at.x, y: at.y, team, hero });
  }

  step(): void {
    this.tick++;
    this.events = [];
    this.match?.muster(this);
    followRoutes(this);
    runCommands(this);
    this.boss?.step(this);
    this.crowd.step(this);
    flyShots(this);
    tendHeroes(this);
    this.bossHunt.step(this);
    this.match?.judge(this);
  }
}
