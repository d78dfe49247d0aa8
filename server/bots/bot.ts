import { BOT_PACE, BOT_SKILLS, type BotSkill } from "@nexusfall/shared/content/bots";
import { BANNER, SUMMON } from "@nexusfall/shared/content/hero";
import { Random } from "@nexusfall/shared/math/random";
import { lerp } from "@nexusfall/shared/math/scalar";
import {
  add,
  angleOf,
  distance,
  normalize,
  scale,
  subtract,
  type Vec,
  ZERO,
} from "@nexusfall/shared/math/vec";
import type { Charge } from "../sim/boss/charge.ts";
import type { Hero } from "../sim/entities.ts";
import type { Front } from "../sim/modes/front.ts";
import type { World } from "../sim/world.ts";
import { isInPathOf, wayBetweenBullets, wayOutOf } from "./dodges.ts";
import { chooseErrand, type Errand, hasLostNerve, postOf } from "./errands.ts";
import { aimAt, chooseTarget, nearestEnemyUnit, type Target } from "./targets.ts";
import { wayTo } from "./ways.ts";

/** How near an enemy unit comes before it walks away, just out of an archer's reach, or dashes away. */
const ELBOW_ROOM = { walk: 5.5, dash: 1.5 };
/** It has arrived this near its post, and dashes to one this far off. */
const TRAVEL = { arrived: 1.5, dash: 22 };
/** A dash begun this long into a charge is clear of the lunge and the shockwave. */
const DASH_INTO_CHARGE = 0.35;

/** Plays one hero whenever no person does, by the same commands. It decides a few times a second. */
export class Bot {
  private readonly random: Random;
  private readonly skill: BotSkill;
  private errand: Errand;
  private nextPlanAt = 0;
  private nextGlanceAt = 0;
  private move: Vec = ZERO;
  private target: Target | null = null;
  private aimError = 0;
  /** Buttons to press in the next command. */
  private presses = { dash: false, banner: false, summon: false };
  private charge: { seen: Charge | null; heeded: boolean } = { seen: null, heeded: false };

  constructor(
    private readonly hero: Hero,
    private readonly front: Front,
    seed: number,
  ) {
    this.random = new Random(seed);
    this.skill = skillAt(this.random.next());
    this.errand = { kind: "fight", lane: this.random.below(front.lanes.length), side: 0 };
  }

  play(world: World): void {
    const { hero } = this;
    if (hero.pilot !== "bot" || hero.health <= 0) return;
    if (world.time >= this.nextGlanceAt) this.glance(world);
    this.evadeCharge(world);
    hero.commands.push({
      ...this.presses,
      moveX: this.move.x,
      moveY: this.move.y,
      aim: this.aim(),
      fire: this.target !== null,
      seenTime: world.time,
    });
    this.presses = { dash: false, banner: false, summon: false };
  }

  private glance(world: World): void {
    const { hero, random } = this;
    this.nextGlanceAt = world.time + BOT_PACE.glance * random.between(0.7, 1.3);
    if (
      world.time >= this.nextPlanAt ||
      hasLostNerve(hero, this.errand) !== (this.errand.kind === "recover")
    ) {
      this.nextPlanAt = world.time + BOT_PACE.plan * random.between(0.7, 1.3);
      this.errand = chooseErrand(world, this.front, hero, this.errand, random);
    }
    const unit = nearestEnemyUnit(world, hero);
    this.target = chooseTarget(world, hero, this.errand, unit);
    this.aimError = this.skill.aimError * (random.next() - random.next());
    this.walk(world, unit);
    this.evadeBullets(world);
    this.usePowers(world, unit);
  }

  private walk(world: World, unit: Vec | null): void {
    const { hero } = this;
    const gap = unit ? distance(hero, unit) : Number.POSITIVE_INFINITY;
    if (unit && gap < ELBOW_ROOM.walk) {
      const homewards = scale(wayTo(world, this.front, hero, hero.home), 0.6);
      this.move = normalize(add(normalize(subtract(hero, unit)), homewards));
      this.presses.dash = gap < ELBOW_ROOM.dash;
      return;
    }
    const post = postOf(world, this.front, hero, this.errand);
    const way = distance(hero, post);
    // Having arrived, it picks another spot across its lane: a hero who stands still is easy to hit.
    if (way < TRAVEL.arrived) this.errand.side = this.random.between(-1, 1);
    this.move = way < TRAVEL.arrived ? ZERO : wayTo(world, this.front, hero, post);
    this.presses.dash = way > TRAVEL.dash && !this.target;
  }

  private evadeBullets(world: World): void {
    const noticed = world.volleys.filter(({ time }) => time + this.skill.reaction <= world.time);
    if (noticed.length === 0 || this.random.next() < this.skill.lapse) return;
    const way = wayBetweenBullets(world, this.hero, noticed, this.move);
    if (way) this.move = way;
    else this.presses.dash = true;
  }

  private evadeCharge(world: World): void {
    const charge = world.boss?.charges.at(-1);
    if (!charge || world.time > charge.landingTime) return;
    if (charge !== this.charge.seen)
      this.charge = { seen: charge, heeded: this.random.next() >= this.skill.lapse };
    const age = world.time - charge.startTime;
    if (!this.charge.heeded || age < this.skill.reaction || !isInPathOf(this.hero, charge)) return;
    this.move = wayOutOf(world, this.hero, charge);
    this.presses.dash = age >= DASH_INTO_CHARGE;
  }

  /** A squad goes where there is a fight. A banner calls troops to a siege, or heals the wounded. */
  private usePowers(world: World, unit: Vec | null): void {
    const { hero, errand } = this;
    this.presses.summon = hero.energy >= SUMMON.cost && unit !== null;
    const holding = errand.kind === "defend" && distance(hero, world.nexuses[hero.team]) < BANNER.radius / 2;
    const mending = hero.health < hero.maxHealth / 2;
    const covered = world.heroes.some(
      ({ team, banner }) => team === hero.team && banner && distance(banner, hero) < BANNER.radius,
    );
    this.presses.banner = (holding || mending) && !covered;
  }

  private aim(): number {
    if (this.target) return aimAt(this.hero, this.target, this.skill.lead) + this.aimError;
    return this.move.x === 0 && this.move.y === 0 ? this.hero.aim : angleOf(this.move);
  }
}

/** `level` runs from 0, the worst, to 1. */
function skillAt(level: number): BotSkill {
  const skills = Object.entries(BOT_SKILLS).map(([name, { worst, best }]) => [
    name,
    lerp(worst, best, level),
  ]);
  return Object.fromEntries(skills);
}
