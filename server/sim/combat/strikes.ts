// A hero's blows, to each kind of victim, and what they earn it.

import { ENERGY } from "@nexusfall/shared/content/hero";
import type { Blast } from "@nexusfall/shared/content/heroes/missiles";
import { WARD } from "@nexusfall/shared/content/modes";
import { enemyOf } from "@nexusfall/shared/content/teams";
import { type Circle, circleAt } from "@nexusfall/shared/math/shapes";
import { distance, normalize, RIGHT, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { isFoe } from "@nexusfall/shared/motion/shots";
import { bodyAsSeen, woundBoss } from "../bosses/wounds.ts";
import type { Hero, Nexus } from "../entities.ts";
import { earnEnergy, reward } from "../heroes/rewards.ts";
import { shoveProps } from "../props/shove.ts";
import type { WorldParts } from "../state.ts";
import { hurt } from "./hurt.ts";
import { shieldFaces } from "./shield.ts";

export type StrikeWorld = WorldParts<
  "crowd" | "units" | "heroes" | "nexuses" | "boss" | "props" | "announce"
>;

export function strikeUnit(world: StrikeWorld, hero: Hero, id: number, damage: number): void {
  hero.lastHitAt = world.time;
  if (world.units.hurt(id, damage)) creditKills(hero, 1);
}

export function creditKills(hero: Hero, units: number): void {
  hero.score.kills += units;
  hero.owed.soldier += hero.perks.recruits * units;
  reward(hero, "unitKill", units);
}

/** Strikes a unit, and throws it away from a point if it lives. */
export function strikeAndThrow(
  world: StrikeWorld,
  hero: Hero,
  id: number,
  blast: Blast,
  from: Vec,
  power: number,
): void {
  const { units, crowd } = world;
  strikeUnit(world, hero, id, blast.damage.units * power);
  if (blast.throwSpeed === 0 || !units.alive[id]) return;
  crowd.throw(id, normalize(subtract(units.positionOf(id), from), RIGHT), blast.throwSpeed);
}

/** Strikes the enemy units whose centres are within a blast's radius. */
export function strikeUnitsIn(world: StrikeWorld, hero: Hero, at: Vec, blast: Blast, power: number): void {
  for (const id of world.crowd.agentsIn(circleAt(at, blast.radius), enemyOf(hero.team)))
    strikeAndThrow(world, hero, id, blast, at, power);
}

export function strikeRival(world: StrikeWorld, hero: Hero, rival: Hero, damage: number): void {
  if (hurt(rival, damage) === 0) return;
  hero.lastHitAt = world.time;
  if (rival.health > 0) return;
  hero.score.kills++;
  reward(hero, "heroKill");
}

export function strikeNexus(world: StrikeWorld, hero: Hero, nexus: Nexus, damage: number): void {
  hero.lastHitAt = world.time;
  const taken = hurt(nexus, nexus.warded ? damage * WARD.share : damage);
  hero.score.nexusDamage += taken;
  if (!nexus.warded || taken === 0 || world.time < (nexus.wardNoticeAt ?? 0)) return;
  nexus.wardNoticeAt = world.time + WARD.noticeSeconds;
  world.announce("nexusWarded", nexus, nexus.team);
}

export function strikeBoss(world: StrikeWorld, hero: Hero, disc: Circle, damage: number): void {
  if (!world.boss || damage === 0) return;
  const dealt = woundBoss(world.boss, disc, damage, hero);
  hero.lastHitAt = world.time;
  hero.score.bossDamage += dealt;
  earnEnergy(hero, dealt * ENERGY.perBossDamage);
}

/** Strikes all that a blast touches. `lagTicks` is how far behind the hero's screen showed the boss. */
export function strikeArea(
  world: StrikeWorld,
  hero: Hero,
  at: Vec,
  blast: Blast,
  power = 1,
  lagTicks = 0,
): void {
  const { radius, throwSpeed } = blast;
  strikeUnitsIn(world, hero, at, blast, power);
  strikeFoes(world, hero, at, blast, power, lagTicks);
  shoveProps(world, circleAt(at, radius), { from: at, throwSpeed, mover: hero.id });
}

/** The heroes, the nexus and the boss that a blast touches. */
export function strikeFoes(
  world: StrikeWorld,
  hero: Hero,
  at: Vec,
  blast: Blast,
  power = 1,
  lagTicks = 0,
): void {
  const { damage } = blast;
  const touches = (body: Circle): boolean => distance(at, body) <= body.radius + blast.radius;
  for (const rival of world.heroes)
    if (isFoe(hero.team, rival) && touches(rival) && !shieldFaces(rival, hero))
      strikeRival(world, hero, rival, damage.heroes * power);
  for (const nexus of world.nexuses)
    if (isFoe(hero.team, nexus) && touches(nexus)) strikeNexus(world, hero, nexus, damage.nexus * power);
  const disc = world.boss && isFoe(hero.team, world.boss) && bodyAsSeen(world.boss, lagTicks).find(touches);
  if (disc) strikeBoss(world, hero, disc, damage.boss * power);
}
