import { bossNamed, type KnownBoss } from "@nexusfall/shared/content/bosses/kinds";
import { NOBODY } from "@nexusfall/shared/content/events";
import { type MatchSetup, SEATS, SUDDEN_DEATH_SECONDS } from "@nexusfall/shared/content/match";
import { DIFFICULTIES, type Difficulty, RAID } from "@nexusfall/shared/content/modes";
import { BLUE, RED, type Team } from "@nexusfall/shared/content/teams";
import { MATCH_SIZES, type MatchSize } from "@nexusfall/shared/content/waves";
import { lerp } from "@nexusfall/shared/math/scalar";
import type { BossOptions } from "../bosses/boss.ts";
import { hurt } from "../combat/hurt.ts";
import type { Front } from "./front.ts";
import type { Mode, ModeWorld } from "./mode.ts";

const EXPOSURE_STEP = 0.05;

/** A race: the horde grows until it breaks the blue nexus, unless its boss dies first. */
export class Raid implements Mode {
  readonly seats = Array<Team>(SEATS).fill(BLUE);
  readonly startingSeats = RAID.heroes;
  readonly nexusHealthScale: Mode["nexusHealthScale"] = [1, RAID.redNexusHealth];
  readonly drained = [BLUE] as const;
  readonly suddenDeathAt: number = SUDDEN_DEATH_SECONDS;
  bossWakesAt: number = RAID.bossWakesAt;
  protected readonly groundWorth: number = RAID.exposure;
  protected readonly difficulty: Difficulty;
  protected bossKind: KnownBoss;
  protected readonly size: MatchSize;
  /** The share of its health that each stun costs the boss on normal. */
  protected readonly stunWound: number;

  constructor({ difficulty, size, boss }: MatchSetup) {
    this.difficulty = DIFFICULTIES[difficulty];
    this.bossKind = bossNamed(boss);
    this.size = MATCH_SIZES[size];
    this.stunWound = this.bossKind.stunWound;
  }

  boss(world: ModeWorld): BossOptions {
    const { x, y } = world.nexuses[RED];
    const { ferocity } = this.difficulty;
    return { kind: this.bossKind, x, y, team: RED, health: this.bossHealth(world), ferocity };
  }

  /** In steps, so that the figure on screen holds still. */
  bossExposure(front: Front): number {
    const exposure = 1 + Math.round((this.groundWorth * front.lead(BLUE)) / EXPOSURE_STEP) * EXPOSURE_STEP;
    return Math.max(exposure, RAID.minExposure);
  }

  waveStrength(world: ModeWorld, team: Team): number {
    if (world.nexuses[RED].health === 0) return 0;
    if (team === BLUE) return this.size.defenders;
    const latecomers = world.heroes.length - RAID.heroes;
    return (this.horde(world) + latecomers * RAID.hordePerHero) * this.difficulty.horde;
  }

  update(world: ModeWorld): void {
    world.might[RED] = this.might(world);
    this.scaleBoss(world);
    this.woundStunnedBoss(world);
  }

  winner(world: ModeWorld): number {
    if (world.events.some(({ kind }) => kind === "bossFell")) return BLUE;
    return world.nexuses[BLUE].health === 0 ? RED : NOBODY;
  }

  /** What the horde's waves are multiplied by just now, and its damage. */
  protected horde(world: ModeWorld): number {
    return lerp(RAID.hordeFrom, RAID.hordeTo, growth(world));
  }

  protected might(world: ModeWorld): number {
    return lerp(1, RAID.mightTo, growth(world));
  }

  protected bossHealth(world: ModeWorld): number {
    const { size, difficulty, bossKind, stunWound } = this;
    const health = size.bossHealth * world.heroes.length * difficulty.toughness * bossKind.toughness;
    return health / (1 - stunWound * size.usualStuns);
  }

  /** Never its last point, which is a hero's to take. */
  private woundStunnedBoss({ boss, events }: ModeWorld): void {
    if (!boss || boss.health <= 1 || !events.some(({ kind }) => kind === "bossStunned")) return;
    hurt(boss, Math.min(this.stunWound * this.difficulty.stunWound * boss.maxHealth, boss.health - 1));
  }

  /** The boss grows with each hero who joins, and keeps its share of health, so its bar never jumps. */
  private scaleBoss(world: ModeWorld): void {
    if (!world.boss) return;
    const maxHealth = this.bossHealth(world);
    world.boss.health *= maxHealth / world.boss.maxHealth;
    world.boss.maxHealth = maxHealth;
  }
}

/** From 0 at the start to 1 at sudden death: gently at first, so that the worst comes at the end. */
function growth(world: ModeWorld): number {
  return (world.time / SUDDEN_DEATH_SECONDS) ** 2;
}
