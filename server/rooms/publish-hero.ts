import type { ArraySchema } from "@colyseus/schema";
import { experienceFor } from "@nexusfall/shared/content/hero";
import type { AbilitySlot } from "@nexusfall/shared/content/heroes/abilities";
import { DEPLOYABLE_KINDS } from "@nexusfall/shared/content/heroes/deployables";
import { inWholeTicks, movesHero, SLOT_COOLDOWNS } from "@nexusfall/shared/motion/hero-step";
import { type DeployableState, HeroState } from "@nexusfall/shared/protocol/hero-state";
import { healthShare } from "../sim/combat/hurt.ts";
import type { Deployable, Hero } from "../sim/entities.ts";

/** Copies one hero into its schema. */
export class HeroPublisher {
  readonly state = new HeroState();
  /** The hero's lists as last copied. They are replaced, never changed. */
  private build: readonly number[] = [];
  private offer: readonly number[] = [];
  private readonly shown = { points: NaN, maxHealth: NaN };

  constructor(private readonly hero: Hero) {}

  publish(): void {
    const { hero, state } = this;
    this.publishMotion();
    state.classId = hero.classId;
    state.team = hero.team;
    this.publishHealth();
    state.respawnIn = Math.ceil(hero.respawnIn);
    state.isRevived = hero.isRevived;
    state.retinue = hero.retinue.members.length;
    state.level = hero.level;
    state.experience = Math.min(100, Math.floor((100 * hero.experience) / experienceFor(hero.level)));
    if (hero.build !== this.build) this.build = refill(state.build, hero.build);
    if (hero.offer !== this.offer) this.offer = refill(state.offer, hero.offer);
  }

  /** Healing changes it in every tick, but a player sees only whole points. */
  private publishHealth(): void {
    const { hero, shown } = this;
    const points = Math.ceil(hero.health);
    if (points === shown.points && hero.maxHealth === shown.maxHealth && hero.health < hero.maxHealth) return;
    shown.points = points;
    shown.maxHealth = hero.maxHealth;
    this.state.health = healthShare(hero);
  }

  private publishMotion(): void {
    const { hero, state } = this;
    state.x = hero.x;
    state.y = hero.y;
    state.aim = hero.aim;
    state.dashAngle = hero.dashAngle;
    state.dashLeft = hero.dashLeft;
    state.leapLeft = hero.leapLeft;
    state.leapSpeed = hero.leapSpeed;
    state.shieldLeft = inWholeTicks(hero.shieldLeft);
    state.knockX = hero.knockX;
    state.knockY = hero.knockY;
    state.energy = Math.floor(hero.energy);
    // These change every tick, and only a player's own prediction reads them.
    state.dashCooldown = hero.hasPlayer ? inWholeTicks(hero.dashCooldown) : 0;
    state.fireCooldown = hero.hasPlayer ? inWholeTicks(hero.fireCooldown) : 0;
    state.skillCooldown = this.cooldownOf("skill");
    state.ultimateCooldown = this.cooldownOf("ultimate");
  }

  /** Whole seconds will do, unless a prediction turns on it. */
  private cooldownOf(slot: AbilitySlot): number {
    const { hero } = this;
    const seconds = hero[SLOT_COOLDOWNS[slot]];
    return hero.hasPlayer && movesHero(hero.abilities[slot]) ? inWholeTicks(seconds) : Math.ceil(seconds);
  }
}

function refill(list: ArraySchema<number>, values: readonly number[]): readonly number[] {
  list.clear();
  list.push(...values);
  return values;
}

export function publishDeployable(deployable: Deployable, state: DeployableState): void {
  state.kind = DEPLOYABLE_KINDS.indexOf(deployable.kind);
  state.hero = deployable.hero;
  state.team = deployable.team;
  state.x = deployable.x;
  state.y = deployable.y;
  state.radius = deployable.radius;
  state.angle = deployable.angle;
  state.from = deployable.from;
  state.until = deployable.until;
  state.health = healthShare(deployable);
}
