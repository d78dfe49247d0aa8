import type { Circle } from "@nexusfall/shared/math/shapes";
import { distance, type Vec } from "@nexusfall/shared/math/vec";
import { shotPosition } from "@nexusfall/shared/motion/bullets";
import { ENERGY, SHOT } from "@nexusfall/shared/rules/hero";
import { enemyOf } from "@nexusfall/shared/rules/teams";
import type { Combatant, Hero, Shot } from "../entities.ts";
import { earnEnergy } from "../heroes/powers.ts";
import type { World } from "../world.ts";
import { hurt } from "./hurt.ts";
import { MISS, sweepCircle, sweepWalls } from "./sweep.ts";

/** A burst is a hair wider than its reach, so that it always holds what set it off. */
const CONTACT_SLACK = 1e-6;

export function fireShot(world: World, hero: Hero): void {
  world.shots.push({
    id: world.nextId(),
    hero: hero.id,
    serial: hero.shotsFired,
    x: hero.x,
    y: hero.y,
    angle: hero.aim,
    time: world.time,
    endTime: world.time + SHOT.range / SHOT.speed,
  });
}

/** A shot stays listed for a tick after the one in which it ends, so that clients learn where it did. */
export function flyShots(world: World): void {
  const lastTime = (world.tick - 1) / world.tickRate;
  world.shots = world.shots.filter((shot) => shot.endTime > lastTime - world.tickSeconds);
  for (const shot of world.shots) {
    if (shot.time < world.time && shot.endTime > lastTime) fly(world, shot, lastTime);
  }
}

function fly(world: World, shot: Shot, since: number): void {
  const hero = world.heroes[shot.hero];
  const until = Math.min(world.time, shot.endTime);
  const share = firstContact(world, hero, shotPosition(shot, since), shotPosition(shot, until));
  if (share !== MISS) shot.endTime = since + (until - since) * share;
  if (shot.endTime <= world.time) burst(world, hero, shotPosition(shot, shot.endTime));
}

function firstContact(world: World, hero: Hero, from: Vec, to: Vec): number {
  const onUnit = world.crowd.firstHit(from, to, SHOT.radius, enemyOf(hero.team));
  let first = Math.min(onUnit < 0 ? MISS : onUnit, sweepWalls(from, to, world.terrain.walls));
  for (const foe of foesOf(world, hero)) first = Math.min(first, sweepCircle(from, to, SHOT.radius, foe));
  return first;
}

/** Shots pass through friends, the fallen and dashing heroes. */
function foesOf(world: World, hero: Hero): Combatant[] {
  const heroes = world.heroes.filter((other) => !other.shielded);
  return [...heroes, ...world.nexuses, ...(world.boss ? [world.boss] : [])].filter(
    (other) => other.team !== hero.team && other.health > 0,
  );
}

/** Units are hurt all through the burst. Anything else must be hit squarely. */
function burst(world: World, hero: Hero, at: Vec): void {
  const enemy = enemyOf(hero.team);
  const kills = world.crowd.hurtArea({ ...at, radius: SHOT.splash }, enemy, SHOT.damage);
  hero.score.kills += kills;
  earnEnergy(hero, kills * ENERGY.unitKill);

  const isHit = (foe: Circle & { team: number; health: number }): boolean =>
    foe.team !== hero.team && foe.health > 0 && distance(at, foe) <= foe.radius + SHOT.radius + CONTACT_SLACK;
  for (const rival of world.heroes.filter(isHit)) strikeHero(hero, rival);
  for (const nexus of world.nexuses.filter(isHit)) hero.score.nexusDamage += hurt(nexus, SHOT.nexusDamage);
  if (world.boss && isHit(world.boss)) strikeBoss(world, hero, world.boss);
}

function strikeHero(hero: Hero, rival: Hero): void {
  hurt(rival, SHOT.heroDamage);
  if (rival.health > 0) return;
  hero.score.kills++;
  earnEnergy(hero, ENERGY.heroKill);
}

function strikeBoss(world: World, hero: Hero, boss: Combatant): void {
  hero.score.bossDamage += hurt(boss, SHOT.damage);
  earnEnergy(hero, ENERGY.bossHit);
  world.bossSlayer = hero;
}
