import { BOT_PACE, BOT_SKILLS, type BotSkill } from "@nexusfall/shared/content/bots";
import type { Ability } from "@nexusfall/shared/content/heroes/hero-class";
import { ABILITY_SLOTS } from "@nexusfall/shared/content/heroes/hero-class";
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
import type { Hazard } from "@nexusfall/shared/motion/hazards";
import { endTimeOf, hasWarning, isUnderWay } from "@nexusfall/shared/motion/hazards";
import { SLOT_BUTTONS } from "@nexusfall/shared/motion/hero-step";
import type { Hero, HeroCommand } from "../sim/entities.ts";
import type { Front } from "../sim/modes/front.ts";
import { isOnMarkedGround, wayBetween, wayOff } from "./dodging.ts";
import { type BotGoal, chooseGoal, destinationOf, needsToRecover } from "./goals.ts";
import type { Navigator } from "./navigator.ts";
import { aimAt, chooseTarget, nearestEnemyUnit, type Target } from "./targets.ts";
import type { BotView } from "./view.ts";
import { nextTickTime } from "./view.ts";

/** How near an enemy unit comes before it walks away, just out of an archer's reach, or dashes away. */
const KEEP_AWAY = { walk: 5.5, dash: 1.5 };
/** It has arrived this near its destination, and dashes to one this far off. */
const TRAVEL = { arrived: 1.5, dash: 22 };
/** A dash begun this long before a marked hazard lands takes a hero clear of it. */
const DASH_LEAD_SECONDS = 0.4;

/** Plays one hero, by the same commands as a person. It decides a few times a second. */
export class Bot {
  private readonly random: Random;
  private readonly skill: BotSkill;
  private goal: BotGoal;
  private nextPlanAt = 0;
  private nextLookAt = 0;
  private move: Vec = ZERO;
  private target: Target | null = null;
  private aimError = 0;
  /** Buttons to press in the next command. */
  private presses = { dash: false, banner: false, summon: false };
  /** Whether it takes notice of each warning that it has seen. */
  private readonly heeds = new WeakMap<Hazard, boolean>();

  constructor(
    private readonly hero: Hero,
    private readonly front: Front,
    private readonly navigator: Navigator,
    seed: number,
  ) {
    this.random = new Random(seed);
    this.skill = skillAt(this.random.next());
    this.goal = { kind: "fight", lane: this.random.below(front.lanes.length), side: 0 };
  }

  /** Call once a tick, before the step, while its hero is alive. */
  command(world: BotView): HeroCommand {
    const seenTime = nextTickTime(world);
    if (seenTime >= this.nextLookAt) this.look(world, seenTime);
    this.leaveMarkedGround(world, seenTime);
    const { dash, banner, summon } = this.presses;
    this.presses = { dash: false, banner: false, summon: false };
    const { x: moveX, y: moveY } = this.move;
    return { moveX, moveY, aim: this.aim(), fire: this.target !== null, dash, banner, summon, seenTime };
  }

  private look(world: BotView, now: number): void {
    const { hero, random } = this;
    this.nextLookAt = now + BOT_PACE.look * random.between(0.7, 1.3);
    if (now >= this.nextPlanAt || needsToRecover(hero, this.goal) !== (this.goal.kind === "recover")) {
      this.nextPlanAt = now + BOT_PACE.plan * random.between(0.7, 1.3);
      this.goal = chooseGoal(world, this.front, hero, this.goal, random);
    }
    const unit = nearestEnemyUnit(world, hero);
    this.target = chooseTarget(world, hero, this.goal, unit);
    this.aimError = this.skill.aimError * (random.next() - random.next());
    this.walk(world, unit);
    this.weave(world, now);
    this.useAbilities(world, unit);
  }

  private walk(world: BotView, unit: Vec | null): void {
    const { hero } = this;
    const gap = unit ? distance(hero, unit) : Number.POSITIVE_INFINITY;
    if (unit && gap < KEEP_AWAY.walk) {
      const homewards = scale(this.navigator.wayTo(hero, hero.home), 0.6);
      this.move = normalize(add(normalize(subtract(hero, unit)), homewards));
      this.presses.dash = gap < KEEP_AWAY.dash;
      return;
    }
    const destination = destinationOf(world, this.front, hero, this.goal);
    const way = distance(hero, destination);
    // Having arrived, it picks another spot across its lane: a hero who stands still is easy to hit.
    if (way < TRAVEL.arrived) this.goal.side = this.random.between(-1, 1);
    this.move = way < TRAVEL.arrived ? ZERO : this.navigator.wayTo(hero, destination);
    this.presses.dash = way > TRAVEL.dash && !this.target;
  }

  /** Between the hazards that have no warning, or through them with a dash. */
  private weave(world: BotView, now: number): void {
    const noticed = this.threats(world, now).filter(
      (hazard) => !hasWarning(hazard) && hazard.time + this.skill.reaction <= now,
    );
    if (noticed.length === 0 || this.random.next() < this.skill.lapse) return;
    const way = wayBetween(world, this.hero, noticed, this.move);
    if (way) this.move = way;
    else this.presses.dash = true;
  }

  private leaveMarkedGround(world: BotView, now: number): void {
    for (const hazard of this.threats(world, now)) {
      if (!hasWarning(hazard)) continue;
      if (!this.heeds.has(hazard)) this.heeds.set(hazard, this.random.next() >= this.skill.lapse);
      const hasReacted = this.heeds.get(hazard) && now - hazard.time >= this.skill.reaction;
      if (!hasReacted || !isOnMarkedGround(this.hero, hazard)) continue;
      this.move = wayOff(world, this.hero, hazard);
      this.presses.dash = endTimeOf(hazard) - now <= DASH_LEAD_SECONDS;
    }
  }

  private threats({ hazards }: BotView, now: number): Hazard[] {
    return hazards.filter((hazard) => hazard.source.team !== this.hero.team && isUnderWay(hazard, now));
  }

  private useAbilities(world: BotView, unit: Vec | null): void {
    for (const slot of ABILITY_SLOTS) {
      const ability = this.hero.abilities[slot];
      this.presses[SLOT_BUTTONS[slot]] = this.hero.energy >= ability.cost && this.wants(world, ability, unit);
    }
  }

  /** A squad goes where there is a fight. A banner calls troops to a siege, or heals the wounded. */
  private wants(world: BotView, ability: Ability, unit: Vec | null): boolean {
    const { hero, goal } = this;
    switch (ability.effect) {
      case "summon":
        return unit !== null;
      case "banner": {
        const holding =
          goal.kind === "defend" && distance(hero, world.nexuses[hero.team]) < ability.radius / 2;
        const covered = world.heroes.some(
          ({ team, banner }) => team === hero.team && banner && distance(banner, hero) < banner.radius,
        );
        return (holding || hero.health < hero.maxHealth / 2) && !covered;
      }
    }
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
