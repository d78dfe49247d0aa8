import { HERO, LAG_ALLOWANCE_SECONDS } from "@nexusfall/shared/content/hero";
import { clamp } from "@nexusfall/shared/math/scalar";
import type { Vec } from "@nexusfall/shared/math/vec";
import { hurt } from "../combat/hurt.ts";
import type { Hero } from "../entities.ts";
import type { World } from "../world.ts";
import { bulletBlow, chargeBlow, type Passage } from "./blows.ts";
import type { Charge } from "./charge.ts";

/** How far a hero has got through the boss's attacks, on its own screen's clock. */
interface Exposure {
  tick: number;
  position: Vec;
  seenTime: number;
  wasDashing: boolean;
  graceUntil: number;
  struckBy: Charge | null;
}

/** Decides what hurts each hero, against the boss's attacks as that hero's screen showed them. */
export class Hazards {
  private readonly exposures = new WeakMap<Hero, Exposure>();

  /** Call it after each step of a living hero, and once in a tick in which it took none. */
  expose(world: World, hero: Hero, seenTime: number): void {
    const exposure = this.exposureOf(world, hero, seenTime);
    const immune = hero.dashLeft > 0 || exposure.wasDashing || hero.shielded;
    // Otherwise a forged clock could hurry more danger past in a dash than the dash lasts.
    const latest = immune ? exposure.seenTime + world.tickSeconds : world.time;
    const passage: Passage = {
      from: exposure.position,
      to: { x: hero.x, y: hero.y },
      startTime: exposure.seenTime,
      endTime: believed(world, seenTime > exposure.seenTime ? Math.min(seenTime, latest) : exposure.seenTime),
    };
    exposure.tick = world.tick;
    exposure.position = passage.to;
    exposure.seenTime = passage.endTime;
    exposure.wasDashing = hero.dashLeft > 0;
    if (!immune && passage.endTime >= exposure.graceUntil) strike(world, hero, exposure, passage);
  }

  /** A hero who was away, as a fallen one is, starts afresh where it now stands. */
  private exposureOf(world: World, hero: Hero, seenTime: number): Exposure {
    const known = this.exposures.get(hero);
    if (known && known.tick >= world.tick - 1) return known;
    const fresh: Exposure = {
      tick: world.tick,
      position: { x: hero.x, y: hero.y },
      seenTime: believed(world, seenTime || 0),
      wasDashing: false,
      graceUntil: 0,
      struckBy: null,
    };
    this.exposures.set(hero, fresh);
    return fresh;
  }
}

function believed(world: World, seenTime: number): number {
  return clamp(seenTime, world.time - LAG_ALLOWANCE_SECONDS, world.time);
}

function strike(world: World, hero: Hero, exposure: Exposure, passage: Passage): void {
  const { boss } = world;
  if (!boss || boss.team === hero.team) return;
  const charges = boss.charges.filter((charge) => charge !== exposure.struckBy);
  const blow = chargeBlow(charges, passage) ?? bulletBlow(world.volleys, passage);
  if (!blow || hurt(hero, blow.damage * boss.ferocity) === 0) return;
  exposure.graceUntil = passage.endTime + HERO.graceSeconds;
  if (!blow.charge) return;
  exposure.struckBy = blow.charge;
  hero.knockX = blow.knock.x;
  hero.knockY = blow.knock.y;
}
