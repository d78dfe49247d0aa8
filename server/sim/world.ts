import { type EventKind, type GameEvent, NOBODY } from "@nexusfall/shared/content/events";
import type { Terrain } from "@nexusfall/shared/content/terrain";
import type { SteeringName } from "@nexusfall/shared/content/units";
import { MATCH_SIZES } from "@nexusfall/shared/content/waves";
import { Random } from "@nexusfall/shared/math/random";
import type { Vec } from "@nexusfall/shared/math/vec";
import { Obstacles } from "@nexusfall/shared/motion/obstacles";
import type { Crowd } from "../crowd/index.ts";
import { ArmyPasses, createCrowd } from "./armies/armies.ts";
import type { Stone } from "./armies/entities.ts";
import { Units } from "./armies/units.ts";
import { moveBoss, removeDeadBoss } from "./bosses/boss.ts";
import type { Boss, LaunchedHazard } from "./bosses/entities.ts";
import { flyShots } from "./combat/shots.ts";
import type { Deployable, Hero, Nexus, Outpost, Shot } from "./entities.ts";
import { dropSpentHazards } from "./hazards/lag-compensation.ts";
import { runCommands } from "./heroes/commands.ts";
import { updateDeployables } from "./heroes/deployables.ts";
import { takePicks } from "./heroes/levels.ts";
import { updateHeroes, welcomeNewcomers } from "./heroes/life.ts";
import { runPerks } from "./heroes/perks.ts";
import type { Match } from "./modes/match.ts";
import { Props } from "./props/physics.ts";
import { moveProps } from "./props/props.ts";
import type { GameState } from "./state.ts";
import type { TickInput } from "./tick-input.ts";
import { pushHeroesOutOfWalls, updateTimedWalls } from "./timed-walls.ts";

export interface WorldOptions {
  seed: number;
  tickRate: number;
  terrain: Terrain;
  steering: SteeringName;
  unitCapacity: number;
  squadSize?: number;
}

/** In a scenario. A match sets its own. */
const NEXUS_HEALTH = 5000;

/** One battle and its tick. It is a function of its seed and its inputs. `GameState` describes the fields. */
export class World implements GameState {
  readonly tickRate: number;
  readonly tickSeconds: number;
  readonly random: Random;
  readonly terrain: Terrain;
  readonly obstacles: Obstacles;
  readonly units: Units;
  readonly crowd: Crowd<Units>;
  readonly squadSize: number;
  readonly might: [number, number] = [1, 1];
  readonly nexuses: Nexus[];
  readonly heroes: Hero[] = [];
  boss: Boss | null = null;
  hazards: LaunchedHazard[] = [];
  shots: Shot[] = [];
  readonly stones: Stone[] = [];
  deployables: Deployable[] = [];
  readonly props: Props;
  readonly outposts: Outpost[] = [];
  events: GameEvent[] = [];
  winner: number = NOBODY;
  tick = 0;
  /** The waves, the boss's entrance and the end. A scenario has none. */
  match: Match | null = null;
  private readonly armies: ArmyPasses;
  private lastId = 0;

  constructor(options: WorldOptions) {
    this.tickRate = options.tickRate;
    this.tickSeconds = 1 / options.tickRate;
    this.random = new Random(options.seed);
    this.terrain = options.terrain;
    this.obstacles = new Obstacles(options.terrain);
    this.props = new Props(options.terrain);
    this.squadSize = options.squadSize ?? MATCH_SIZES.battle.squad;
    this.nexuses = options.terrain.nexuses.map(({ x, y, radius, team }) => ({
      x,
      y,
      radius,
      team,
      health: NEXUS_HEALTH,
      maxHealth: NEXUS_HEALTH,
      invulnerable: false,
      shielded: false,
    }));
    this.units = new Units(options.unitCapacity);
    this.crowd = createCrowd(this, options.steering);
    this.armies = new ArmyPasses(this);
    updateTimedWalls(this);
  }

  get time(): number {
    return this.tick / this.tickRate;
  }

  nextId(): number {
    return ++this.lastId;
  }

  announce(kind: EventKind, at: Vec, team: number = NOBODY, hero: number = NOBODY): void {
    this.events.push({ kind, x: at.x, y: at.y, team, hero });
  }

  step(input: TickInput = {}): void {
    this.tick++;
    this.events = [];
    updateTimedWalls(this);
    this.match?.spawnWaves(this);
    this.match?.wakeBoss(this);
    welcomeNewcomers(this, input);
    takePicks(this, input);
    runCommands(this, input);
    pushHeroesOutOfWalls(this);
    moveBoss(this);
    dropSpentHazards(this);
    moveProps(this);
    this.armies.step();
    flyShots(this);
    updateDeployables(this);
    runPerks(this);
    updateHeroes(this);
    removeDeadBoss(this);
    this.match?.update(this);
    this.match?.checkResult(this);
  }
}
