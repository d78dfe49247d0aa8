import { NOBODY } from "@nexusfall/shared/content/events";
import { ENERGY } from "@nexusfall/shared/content/hero";
import { type MatchSetup, type ModeName, UNIT_LIMITS } from "@nexusfall/shared/content/match";
import { MOMENTUM } from "@nexusfall/shared/content/modes";
import { BLUE, RED, TEAMS, type Team } from "@nexusfall/shared/content/teams";
import { centreOf } from "@nexusfall/shared/content/terrain";
import { MATCH_SIZES, type MatchSize, WAVE } from "@nexusfall/shared/content/waves";
import { clamp, lerp } from "@nexusfall/shared/math/scalar";
import { add, fromAngle } from "@nexusfall/shared/math/vec";
import { createBoss } from "../bosses/boss.ts";
import { chooseTarget } from "../bosses/pattern.ts";
import type { Hero } from "../entities.ts";
import { addHero } from "../heroes/hero.ts";
import { advanceLevels } from "../heroes/levels.ts";
import type { PropWorld } from "../props/props.ts";
import { stockProps } from "../props/stock.ts";
import type { WorldParts } from "../state.ts";
import { Front } from "./front.ts";
import type { Mode, ModeWorld } from "./mode.ts";
import { NexusDefence } from "./nexus-defence.ts";
import { contestOutposts, placeOutposts } from "./outposts.ts";
import { Raid } from "./raid.ts";
import type { WaveWorld } from "./reinforcements.ts";
import { Reinforcements } from "./reinforcements.ts";
import { Siege } from "./siege.ts";
import { Versus } from "./versus.ts";

type MatchParts = ModeWorld & WaveWorld & PropWorld & WorldParts<"winner" | "outposts">;

const MODES: Record<ModeName, new (setup: MatchSetup, world: ModeWorld) => Mode> = {
  raid: Raid,
  versus: Versus,
  siege: Siege,
};
const RESTOCK_SECONDS = 45;
const SURVEYS_A_SECOND = 2;
/** Heroes stand in an arc before their nexus: this far from its edge, and this many radians apart. */
const HOME = { gap: 2, spread: 0.4 };

/** The class id that a hero starts with, by its team and its place in that. */
export type ClassOf = (team: Team, rank: number) => number;

/** What turns a world into a match: seats, waves, the boss's entrance and an end. */
export class Match {
  readonly size: MatchSize;
  readonly front: Front;
  suddenDeath = false;
  /** Those that each side has been sent. */
  waves = 0;
  private readonly mode: Mode;
  /** The most units that waves may bring both armies to. */
  private readonly unitCap: number;
  private readonly reinforcements: Reinforcements[];
  private readonly defences: NexusDefence[];
  private nextWaveAt = 0;

  constructor(
    world: MatchParts,
    setup: MatchSetup,
    private readonly classOf: ClassOf,
  ) {
    this.size = MATCH_SIZES[setup.size];
    this.front = new Front(world.terrain);
    this.mode = new MODES[setup.mode](setup, world);
    this.unitCap = UNIT_LIMITS[setup.size] * (1 - WAVE.reserve);
    this.reinforcements = TEAMS.map(
      (team) =>
        new Reinforcements(team, this.size, world.terrain, team === RED ? this.mode.hordeScript : undefined),
    );
    this.defences = world.nexuses.map((nexus) => new NexusDefence(nexus, this.reinforcements[nexus.team]));
    world.units.damageTaken = this.size.damageTaken;
    for (const nexus of world.nexuses) {
      nexus.maxHealth = this.size.nexusHealth * this.mode.nexusHealthScale[nexus.team];
      nexus.health = nexus.maxHealth;
    }
    placeOutposts(world);
    stockProps(world);
    while (world.heroes.length < this.mode.startingSeats) this.addSeat(world);
    for (const side of this.reinforcements) side.deploy(world, this.mode.waveStrength(world, side.team));
    this.front.survey(world.units);
  }

  /** In world seconds, or 0 if no boss is on its way. */
  get bossWakesAt(): number {
    return this.mode.bossWakesAt;
  }

  /** Counted only in a siege. */
  get bossesSlain(): number {
    return this.mode.bossesSlain ?? 0;
  }

  /** Brings one more hero onto the field. Null when every seat is there. */
  addSeat(world: MatchParts): Hero | null {
    const team = this.mode.seats.at(world.heroes.length);
    if (team === undefined) return null;
    const rank = world.heroes.filter((hero) => hero.team === team).length;
    const nexus = world.nexuses[team];
    const turn = (Math.floor(rank / 2) + 0.5) * HOME.spread * (rank % 2 === 0 ? -1 : 1);
    const home = add(nexus, fromAngle(team === BLUE ? turn : Math.PI - turn, nexus.radius + HOME.gap));
    const hero = addHero(world, { team, classId: this.classOf(team, rank), ...home });
    hero.level = this.mode.startingLevel ?? 0;
    // A latecomer starts level with the least of the others.
    if (world.tick > 0) hero.level = Math.min(...world.heroes.slice(0, -1).map(({ level }) => level));
    hero.energy = ENERGY.atStart;
    hero.aim = team === BLUE ? 0 : Math.PI;
    return hero;
  }

  spawnWaves(world: MatchParts): void {
    if (world.time >= this.nextWaveAt) this.sendWaves(world);
    for (const side of this.reinforcements) side.march(world);
  }

  wakeBoss(world: MatchParts): void {
    if (this.bossWakesAt === 0 || world.time < this.bossWakesAt) return;
    this.mode.bossWakesAt = 0;
    const { rampages, shock } = this.size;
    const boss = createBoss({ rampages, shock, ...this.mode.boss(world) });
    // Were its turns always to begin with the first seat, it would tend to die among the same team's heroes.
    for (let turns = world.random.below(world.heroes.length); turns > 0; turns--) {
      for (const pattern of boss.patterns) chooseTarget(boss, world, pattern);
    }
    world.boss = boss;
    world.announce("bossWoke", boss, boss.team);
  }

  /** The end of a tick: sudden death, last stands, levels, outposts, props, the mode's own rules, and where the front now is. */
  update(world: MatchParts): void {
    if (!this.suddenDeath && world.time >= this.mode.suddenDeathAt) {
      this.suddenDeath = true;
      world.announce("suddenDeath", centreOf(world.terrain));
    }
    if (this.suddenDeath) for (const team of this.mode.drained) this.defences[team].drain(world);
    for (const defence of this.defences) defence.step(world, this.front);
    advanceLevels(world);
    contestOutposts(world);
    if (world.tick % (RESTOCK_SECONDS * world.tickRate) === 0) stockProps(world);
    this.mode.update(world);
    if (world.boss) world.boss.exposure = this.mode.bossExposure(this.front);
    if (world.tick % Math.round(world.tickRate / SURVEYS_A_SECOND) === 0) this.front.survey(world.units);
  }

  checkResult(world: MatchParts): void {
    if (world.winner === NOBODY) world.winner = this.mode.winner(world);
  }

  private sendWaves(world: MatchParts): void {
    this.nextWaveAt = world.time + WAVE.seconds;
    this.waves++;
    const strengths = TEAMS.map((team) => this.waveStrength(world, team));
    for (const side of this.reinforcements) {
      const share = strengths[side.team] / (strengths[BLUE] + strengths[RED]) || 0;
      const room = this.unitCap * clamp(share, WAVE.minRoom, 1 - WAVE.minRoom);
      side.sendWave(world, strengths[side.team], room);
    }
  }

  private waveStrength(world: MatchParts, team: Team): number {
    const levy = world.heroes.reduce((sum, hero) => sum + (hero.team === team ? hero.perks.levy : 0), 1);
    const ground = this.mode.hordeScript ? 1 : momentum(this.size, world.time, this.front.lead(team));
    return this.mode.waveStrength(world, team) * levy * ground;
  }
}

/** What a side's waves are multiplied by for the ground that it holds. */
export function momentum(size: MatchSize, time: number, lead: number): number {
  const turned = clamp((time - MOMENTUM.turnsAt) / (MOMENTUM.fullAt - MOMENTUM.turnsAt), 0, 1);
  return (
    1 + clamp(lerp(MOMENTUM.from, MOMENTUM.to * size.momentum, turned) * lead, -MOMENTUM.max, MOMENTUM.max)
  );
}
