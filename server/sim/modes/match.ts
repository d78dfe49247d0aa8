import { NOBODY } from "@nexusfall/shared/content/events";
import { type MatchSetup, SUDDEN_DEATH_SECONDS, UNIT_LIMITS } from "@nexusfall/shared/content/match";
import { DIFFICULTIES, MOMENTUM } from "@nexusfall/shared/content/modes";
import { BLUE, RED, TEAMS, type Team } from "@nexusfall/shared/content/teams";
import { MATCH_SIZES, type MatchSize, WAVE } from "@nexusfall/shared/content/waves";
import { clamp, lerp } from "@nexusfall/shared/math/scalar";
import { add, fromAngle } from "@nexusfall/shared/math/vec";
import { Bot } from "../../bots/bot.ts";
import { Boss } from "../boss/boss.ts";
import { PATTERN_NAMES } from "../boss/patterns/index.ts";
import type { Hero } from "../entities.ts";
import { addHero } from "../heroes/hero.ts";
import type { World } from "../world.ts";
import { Army } from "./army.ts";
import { Front } from "./front.ts";
import type { Mode } from "./mode.ts";
import { Raid } from "./raid.ts";
import { Stronghold } from "./stronghold.ts";
import { Versus } from "./versus.ts";

const MODES = { raid: Raid, versus: Versus };
const SURVEYS_A_SECOND = 2;
/** Heroes stand in an arc before their nexus: this far from its edge, and this many radians apart. */
const HOME = { gap: 2, spread: 0.4 };

/** What turns a world into a match: seats, waves, the boss's entrance and an end. */
export class Match {
  readonly size: MatchSize;
  readonly front: Front;
  suddenDeath = false;
  private readonly mode: Mode;
  /** The most units that waves may bring both armies to. */
  private readonly room: number;
  private readonly armies: Army[];
  private readonly strongholds: Stronghold[];
  private readonly bots: Bot[] = [];
  private nextWaveAt = 0;

  constructor(world: World, setup: MatchSetup) {
    this.size = MATCH_SIZES[setup.size];
    this.front = new Front(world.terrain);
    this.mode = new MODES[setup.mode](DIFFICULTIES[setup.difficulty], this.size);
    this.room = UNIT_LIMITS[setup.size] * (1 - WAVE.reserve);
    this.armies = TEAMS.map((team) => new Army(team, this.size, world.terrain));
    this.strongholds = world.nexuses.map((nexus) => new Stronghold(nexus, this.armies[nexus.team]));
    for (const nexus of world.nexuses) {
      nexus.maxHealth = this.size.nexusHealth * this.mode.ramparts[nexus.team];
      nexus.health = nexus.maxHealth;
    }
    while (world.heroes.length < this.mode.startingSeats) this.addSeat(world);
    for (const army of this.armies) army.deploy(world, this.mode.waveStrength(world, army.team));
  }

  /** In world seconds, or 0 if no boss is on its way. */
  get bossWakesAt(): number {
    return this.mode.bossWakesAt;
  }

  /** Brings one more hero, a bot's until someone takes it, onto the field. Null when every seat is there. */
  addSeat(world: World): Hero | null {
    const team = this.mode.seats.at(world.heroes.length);
    if (team === undefined) return null;
    const rank = world.heroes.filter((hero) => hero.team === team).length;
    const nexus = world.nexuses[team];
    const turn = (Math.floor(rank / 2) + 0.5) * HOME.spread * (rank % 2 === 0 ? -1 : 1);
    const home = add(nexus, fromAngle(team === BLUE ? turn : Math.PI - turn, nexus.radius + HOME.gap));
    const hero = addHero(world, { ...home, team, pilot: "bot" });
    hero.aim = team === BLUE ? 0 : Math.PI;
    this.bots.push(new Bot(hero, this.front, world.random.below(2 ** 32)));
    return hero;
  }

  /** The start of a tick: all who enter the field, and the bots' commands. */
  muster(world: World): void {
    if (world.tick % Math.round(world.tickRate / SURVEYS_A_SECOND) === 1) this.front.survey(world);
    if (world.time >= this.nextWaveAt) this.sendWaves(world);
    for (const army of this.armies) army.march(world);
    this.wakeBoss(world);
    for (const bot of this.bots) bot.play(world);
  }

  /** The end of a tick. */
  judge(world: World): void {
    if (!this.suddenDeath && world.time >= SUDDEN_DEATH_SECONDS) {
      this.suddenDeath = true;
      world.announce("suddenDeath", { x: world.terrain.width / 2, y: world.terrain.height / 2 });
    }
    if (this.suddenDeath) for (const team of this.mode.drained) this.strongholds[team].drain(world);
    for (const stronghold of this.strongholds) stronghold.step(world);
    const winner = this.mode.judge(world);
    if (world.winner === NOBODY) world.winner = winner;
  }

  private sendWaves(world: World): void {
    this.nextWaveAt = world.time + WAVE.seconds;
    const strengths = TEAMS.map((team) => this.waveStrength(world, team));
    for (const army of this.armies) {
      const share = strengths[army.team] / (strengths[BLUE] + strengths[RED]) || 0;
      const room = this.room * clamp(share, WAVE.leastRoom, 1 - WAVE.leastRoom);
      army.sendWave(world, strengths[army.team], room);
    }
  }

  private waveStrength(world: World, team: Team): number {
    return this.mode.waveStrength(world, team) * momentum(this.size, world.time, this.front.lead(team));
  }

  private wakeBoss(world: World): void {
    if (this.bossWakesAt === 0 || world.time < this.bossWakesAt) return;
    this.mode.bossWakesAt = 0;
    const boss = new Boss(this.mode.boss(world));
    // Were its turns always to begin with the first seat, it would tend to die among the same team's heroes.
    for (let turns = world.random.below(world.heroes.length); turns > 0; turns--) {
      for (const pattern of PATTERN_NAMES) boss.chooseTarget(world, pattern);
    }
    world.boss = boss;
    world.announce("bossWoke", boss, boss.team);
  }
}

/** What a side's waves are multiplied by for the ground that it holds. */
export function momentum(size: MatchSize, time: number, lead: number): number {
  const turned = clamp((time - MOMENTUM.turnsAt) / (MOMENTUM.fullAt - MOMENTUM.turnsAt), 0, 1);
  return (
    1 + clamp(lerp(MOMENTUM.from, MOMENTUM.to * size.momentum, turned) * lead, -MOMENTUM.most, MOMENTUM.most)
  );
}
