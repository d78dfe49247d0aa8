import { ENERGY, LAG_ALLOWANCE_SECONDS, SHOT } from "@nexusfall/shared/content/hero";
import { add, subtract, type Vec, ZERO } from "@nexusfall/shared/math/vec";
import { circleBody, placeBody } from "@nexusfall/shared/motion/obstacles";
import Matter from "matter-js";
import type { Boss } from "../boss/boss.ts";
import type { Hero } from "../entities.ts";
import { earnEnergy } from "../heroes/powers.ts";
import type { World } from "../world.ts";
import { hurt } from "./hurt.ts";

/** The boss as the heroes' quarry: what hits it, who has the credit, and its death. */
export class BossHunt {
  /** Where it has been, a tick apart, the latest first. */
  private trail: Vec[] = [];
  private slayer: Hero | null = null;
  private readonly probe = circleBody(ZERO, SHOT.radius);

  /** Whether a shot touches the boss as it was some ticks ago, which is where a late screen showed it. */
  touches(boss: Boss, shot: Vec, ticksAgo: number): boolean {
    const seenAt = ticksAgo === 0 ? boss : (this.trail[ticksAgo - 1] ?? this.trail.at(-1) ?? boss);
    placeBody(this.probe, add(shot, subtract(boss, seenAt)));
    return Matter.Query.collides(this.probe, [boss.body]).length > 0;
  }

  strike(boss: Boss, hero: Hero): void {
    if (boss.health <= 0) return;
    hero.score.bossDamage += hurt(boss, SHOT.damage);
    earnEnergy(hero, ENERGY.bossHit);
    this.slayer = hero;
  }

  /** A dead boss leaves the world with its bullets. The last hero to have hit it has the credit. */
  step(world: World): void {
    const { boss } = world;
    if (!boss) return;
    const remembered = Math.ceil(LAG_ALLOWANCE_SECONDS * world.tickRate);
    this.trail = [{ x: boss.x, y: boss.y }, ...this.trail.slice(0, remembered - 1)];
    if (boss.health > 0) return;
    world.announce("bossFell", boss, this.slayer?.team, this.slayer?.id);
    world.boss = null;
    world.volleys = [];
    this.trail = [];
    this.slayer = null;
  }
}
