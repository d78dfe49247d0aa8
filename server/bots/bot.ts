import { BOT_PACE, BOT_SKILLS, type BotSkill, MARK_ANSWER } from "@nexusfall/shared/content/bots";
import { ABILITY_SLOTS, type AbilitySlot } from "@nexusfall/shared/content/heroes/abilities";
import { clampToArena } from "@nexusfall/shared/content/terrain";
import { Random } from "@nexusfall/shared/math/random";
import { lerp } from "@nexusfall/shared/math/scalar";
import {
  add,
  angleOf,
  distance,
  fromAngle,
  length,
  normalize,
  scale,
  subtract,
  type Vec,
  ZERO,
} from "@nexusfall/shared/math/vec";
import { isReady } from "@nexusfall/shared/motion/hero-step";
import type { Hero, HeroCommand } from "../sim/entities.ts";
import type { Front } from "../sim/modes/front.ts";
import { isBlockable, pointToUse, type Sight } from "./abilities.ts";
import { Dodger } from "./dodging.ts";
import { chooseGoal, destinationOf, isWorthHunting, needsToRecover } from "./goals.ts";
import type { Navigator } from "./navigator.ts";
import { aimAt, chooseTarget, isMelee, nearestEnemyUnit, type Target } from "./targets.ts";
import { type BotGoal, type BotView, nextTickTime } from "./view.ts";

/** How a bot differs from an ordinary one. The balance lineups are made of these. */
export interface BotStyle {
  skill?: BotSkill;
  /** Its only goal, unless it must recover. */
  goal?: BotGoal["kind"];
  /** It neither shoots at units nor spends abilities on them. */
  ignoresUnits?: boolean;
  /** The slots that it never uses. */
  spares?: readonly AbilitySlot[];
  /** Its choice from an offer, or null to take none. */
  pick?(offer: readonly number[], random: Random): number | null;
}

/** How near an enemy unit comes before it walks away, just out of an archer's reach, or dashes away. */
const KEEP_AWAY = { walk: 5.5, dash: 1.5 };
/** It has arrived this near its destination, and dashes to one this far off. */
const TRAVEL = { arrived: 1.2, dash: 22 };

/** Plays one hero, by the same commands as a person. It decides a few times a second. */
export class Bot {
  /** Where a player has sent it, by that player's hero id. It fights there, whatever its goal. */
  mark: { by: number; place: Vec; until: number } | null = null;
  private readonly random: Random;
  private readonly skill: BotSkill;
  private readonly dodger: Dodger;
  private goal: BotGoal;
  private nextPlanAt = 0;
  private nextLookAt = 0;
  private sawOpening = false;
  private pickAt: number | null = null;
  private move: Vec = ZERO;
  private dash = false;
  private target: Target | null = null;
  private aimError = 0;
  /** An ability to use in the next command, and where. */
  private use: { slot: AbilitySlot; at: Vec } | null = null;

  constructor(
    private readonly hero: Hero,
    private readonly front: Front,
    private readonly navigator: Navigator,
    seed: number,
    private readonly style: BotStyle = {},
  ) {
    this.random = new Random(seed);
    this.skill = style.skill ?? skillAt(this.random.next());
    this.dodger = new Dodger(hero, this.skill, this.random);
    this.goal = { kind: "fight", lane: this.random.below(front.lanes.length), side: 0 };
  }

  get isFit(): boolean {
    return this.hero.health > 0 && !needsToRecover(this.hero, this.goal);
  }

  /** Call once a tick, before the step, while its hero is alive. */
  command(world: BotView): HeroCommand {
    const seenTime = nextTickTime(world);
    if (seenTime >= this.nextLookAt) this.look(world, seenTime);
    const { move, dash, use, hero } = this;
    this.dash = false;
    this.use = null;
    return {
      moveX: move.x,
      moveY: move.y,
      aim: use && use.at !== hero ? angleOf(subtract(use.at, hero)) : this.aim(),
      aimDistance: use ? distance(use.at, hero) : 0,
      fire: this.target !== null && !use,
      dash,
      banner: use?.slot === "skill",
      summon: use?.slot === "ultimate",
      seenTime,
    };
  }

  /** Its choice from its hero's offer, once it has thought about it. */
  pick({ time }: BotView): number | null {
    const { offer } = this.hero;
    this.pickAt = offer.length === 0 ? null : (this.pickAt ?? time + BOT_PACE.pick);
    if (this.pickAt === null || time < this.pickAt) return null;
    this.pickAt = null;
    return this.style.pick ? this.style.pick(offer, this.random) : this.random.below(offer.length);
  }

  private look(world: BotView, now: number): void {
    const { hero, random, style } = this;
    this.nextLookAt = now + this.skill.glance * random.between(0.7, 1.3);
    const isBossOpen = world.boss !== null && isWorthHunting(world.boss);
    if (isBossOpen && !this.sawOpening) this.nextPlanAt = now;
    this.sawOpening = isBossOpen;
    if (now >= this.nextPlanAt || needsToRecover(hero, this.goal) !== (this.goal.kind === "recover"))
      this.plan(world, now);
    const nearest = nearestEnemyUnit(world, hero);
    const unit = style.ignoresUnits ? null : nearest;
    this.target = chooseTarget(world, hero, this.goal, unit);
    this.aimError = this.skill.aimError * (random.next() - random.next());
    this.walk(world, nearest, unit);

    const { move, dash, imminent } = this.dodger.dodge(world, this.move);
    this.use = this.chooseAbility(world, { unit, imminent });
    const isShielding =
      hero.shieldLeft > 0 || (this.use && hero.abilities[this.use.slot].effect === "shield");
    if (isShielding && imminent && isBlockable(imminent)) {
      this.target = imminent.centre;
      return;
    }
    this.dash = dash || (this.dash && move === this.move && world.boss?.targetId !== hero.id);
    this.move = move;
  }

  private plan(world: BotView, now: number): void {
    this.nextPlanAt = now + BOT_PACE.plan * this.random.between(0.7, 1.3);
    this.goal = chooseGoal(world, this.front, this.hero, this.goal, this.random);
    if (this.style.goal && this.goal.kind !== "recover") this.goal.kind = this.style.goal;
  }

  /** `nearest` is the nearest enemy unit, and `unit` the same unless it takes no notice of units. */
  private walk(world: BotView, nearest: Vec | null, unit: Vec | null): void {
    const { hero, goal } = this;
    const gap = nearest ? distance(hero, nearest) : Number.POSITIVE_INFINITY;
    const standsItsGround = goal.kind === "rush" || (isMelee(hero) && goal.kind !== "recover");
    if (nearest && gap < KEEP_AWAY.walk && !standsItsGround) {
      const homewards = scale(this.navigator.wayTo(hero, hero.home), 0.6);
      this.move = normalize(add(normalize(subtract(hero, nearest)), homewards));
      this.dash = gap < KEEP_AWAY.dash;
      return;
    }
    if (this.mark && (world.time > this.mark.until || !this.isFit)) this.mark = null;
    const destination = this.mark
      ? clampToArena(
          world.terrain,
          add(this.mark.place, fromAngle(Math.PI * goal.side, MARK_ANSWER.radius)),
          hero.radius,
        )
      : destinationOf(world, this.front, hero, goal, unit);
    const way = distance(hero, destination);
    // Having arrived, it picks another spot across its lane: a hero who stands still is easy to hit.
    if (way < TRAVEL.arrived) goal.side = this.random.between(-1, 1);
    this.move = way < TRAVEL.arrived ? ZERO : this.navigator.wayTo(hero, destination);
    this.dash = way > TRAVEL.dash && !this.target;
  }

  private chooseAbility(world: BotView, sight: Sight): Bot["use"] {
    const { hero } = this;
    for (const slot of ABILITY_SLOTS) {
      if (!isReady(hero, hero, slot) || this.style.spares?.includes(slot)) continue;
      const at = pointToUse(world, hero, hero.abilities[slot], sight);
      if (at) return { slot, at };
    }
    return null;
  }

  private aim(): number {
    const { hero, target, move } = this;
    if (target) return angleOf(subtract(aimAt(hero, target, this.skill.lead), hero)) + this.aimError;
    return length(move) === 0 ? hero.aim : angleOf(move);
  }
}

/** `level` runs from 0, the worst, to 1. */
function skillAt(level: number): BotSkill {
  const { worst, best } = BOT_SKILLS;
  const skill: BotSkill = { ...worst };
  for (const name of Object.keys(skill) as (keyof BotSkill)[])
    skill[name] = lerp(worst[name], best[name], level);
  return skill;
}
