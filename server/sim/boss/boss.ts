import { BARRAGES } from "@nexusfall/shared/content/barrages";
import {
  BOSS_HEALTH,
  BOSS_RADIUS,
  type BossPhase,
  type BossStage,
  type BossTuning,
  DEFAULT_TUNING,
} from "@nexusfall/shared/content/boss";
import { NOBODY } from "@nexusfall/shared/content/events";
import { LAG_ALLOWANCE_SECONDS } from "@nexusfall/shared/content/hero";
import { add, scale, subtract, type Vec, ZERO } from "@nexusfall/shared/math/vec";
import { circleBody, placeBody } from "@nexusfall/shared/motion/obstacles";
import type Matter from "matter-js";
import type { Combatant, Hero } from "../entities.ts";
import type { World } from "../world.ts";
import { Charge } from "./charge.ts";
import { type Moves, nextVelocity } from "./mover.ts";
import { PATTERN_NAMES, PATTERNS, type PatternName } from "./patterns/index.ts";
import { Turns } from "./turns.ts";

export interface BossOptions extends Vec {
  /** `NOBODY` when it is neutral, and hunts both teams. */
  team: number;
  health?: number;
  invulnerable?: boolean;
  patterns?: readonly PatternName[];
  /** What its damage and its rate of fire are multiplied by. */
  ferocity?: number;
}

/** The line on the ground. `to` is where the shockwave lands. */
interface ChargeWarning {
  from: Vec;
  to: Vec;
}

const STAGES = 3;

export class Boss implements Combatant {
  x: number;
  y: number;
  velocity: Vec = ZERO;
  readonly radius = BOSS_RADIUS;
  readonly body: Matter.Body;
  readonly team: number;
  health: number;
  maxHealth: number;
  invulnerable: boolean;
  shielded = false;
  readonly ferocity: number;
  readonly tuning: BossTuning = { ...DEFAULT_TUNING };
  phase: BossPhase = "idle";
  stage: BossStage = 0;
  targetId: number = NOBODY;
  warning: ChargeWarning | null = null;
  /** The charge under way, and any that a late screen may still be showing. */
  charges: Charge[] = [];
  private readonly patterns: readonly PatternName[];
  private readonly turns = new Map<PatternName, Turns>();
  private moves: Moves<never> | undefined;

  constructor({ x, y, team, health = BOSS_HEALTH, invulnerable, patterns, ferocity }: BossOptions) {
    this.x = x;
    this.y = y;
    this.team = team;
    this.health = health;
    this.maxHealth = health;
    this.invulnerable = invulnerable ?? false;
    this.patterns = patterns ?? PATTERN_NAMES;
    this.ferocity = ferocity ?? 1;
    this.body = circleBody(this, BOSS_RADIUS, { isSensor: true });
  }

  /** Runs after the heroes have moved. */
  step(world: World): void {
    this.enrage(world);
    this.fly(world);
    this.warning = this.warn(world);
    this.forgetSpentAttacks(world);
  }

  skipToStage(stage: BossStage): void {
    this.stage = stage;
    this.health = this.maxHealth * (1 - stage / STAGES);
  }

  /** The next living enemy. Each pattern keeps its own turns, so that every hero meets every pattern. */
  chooseTarget(world: World, pattern: PatternName): Hero | undefined {
    const turns = this.turns.get(pattern) ?? new Turns();
    this.turns.set(pattern, turns);
    const hero = turns.next(world.heroes.filter(({ team, health }) => team !== this.team && health > 0));
    this.targetId = hero?.id ?? NOBODY;
    return hero;
  }

  /** A charge that begins with this tick, and so is aimed at where the hero stood as the tick began. */
  aimCharge(world: World, hero: Hero): Charge {
    const target = subtract(hero, scale(hero.velocity, world.tickSeconds));
    return new Charge(this, target, world.time - world.tickSeconds);
  }

  private enrage(world: World): void {
    const earned = Math.min(STAGES - 1, Math.floor(STAGES * (1 - this.health / this.maxHealth)));
    if (earned <= this.stage) return;
    this.stage = earned as BossStage;
    world.announce("bossEnraged", this, this.team);
  }

  private fly(world: World): void {
    this.moves ??= this.repeatPatterns(world);
    const move = this.moves.next().value;
    this.phase = move.phase;
    this.velocity = nextVelocity(this.velocity, move, this.tuning, world.tickSeconds);
    Object.assign(this, add(this, scale(this.velocity, world.tickSeconds)));
    placeBody(this.body, this);
  }

  private *repeatPatterns(world: World): Moves<never> {
    for (;;) {
      const began = world.tick;
      for (const name of this.patterns) yield* PATTERNS[name](this, world);
      const foundNothingToDo = world.tick === began;
      if (foundNothingToDo) yield { phase: "idle", velocity: ZERO };
    }
  }

  /** In the hold it shows the charge that would begin now; then the real one, until that lands. */
  private warn(world: World): ChargeWarning | null {
    const charge =
      this.phase === "hold"
        ? new Charge(this, world.heroes[this.targetId], world.time)
        : this.charges.find(({ landingTime }) => world.time < landingTime);
    return charge ? { from: charge.from, to: charge.to } : null;
  }

  private forgetSpentAttacks(world: World): void {
    const oldestSeen = world.time - LAG_ALLOWANCE_SECONDS - world.tickSeconds;
    world.volleys = world.volleys.filter(({ time, barrage }) => time + BARRAGES[barrage].life > oldestSeen);
    this.charges = this.charges.filter(({ landingTime }) => landingTime > oldestSeen);
  }
}
