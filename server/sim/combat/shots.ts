import { ENERGY, LAG_ALLOWANCE_SECONDS, SHOT } from "@nexusfall/shared/content/hero";
import { enemyOf } from "@nexusfall/shared/content/teams";
import { clamp } from "@nexusfall/shared/math/scalar";
import { distance, type Vec } from "@nexusfall/shared/math/vec";
import { shotPosition } from "@nexusfall/shared/motion/bullets";
import type { Hero, Nexus, Shot } from "../entities.ts";
import { earnEnergy } from "../heroes/powers.ts";
import type { World } from "../world.ts";
import { hurt } from "./hurt.ts";
import { MISS, sweepCircle, sweepWalls } from "./sweep.ts";

/** A burst reaches a hair further than a shot, so that it always holds what set it off. */
const CONTACT_SLACK = 0.01;
/** A shot that starts on a foe still flies for an instant, or it would leave the list a tick early. */
const MIN_SHARE = 0.001;

export function fireShot(world: World, hero: Hero, seenTime: number): void {
  const lag = clamp(world.time - seenTime, 0, LAG_ALLOWANCE_SECONDS) || 0;
  world.shots.push({
    id: world.nextId(),
    hero: hero.id,
    x: hero.x,
    y: hero.y,
    angle: hero.aim,
    time: world.time,
    endTime: world.time + SHOT.range / SHOT.speed,
    lagTicks: Math.round(lag * world.tickRate),
  });
}

/** A shot stays listed for a tick after the one in which it ends, so that clients learn where it did. */
export function flyShots(world: World): void {
  const timeAgo = (ticks: number): number => (world.tick - ticks) / world.tickRate;
  world.shots = world.shots.filter((shot) => shot.endTime > timeAgo(2));
  for (const shot of world.shots) {
    if (shot.time < world.time && shot.endTime > timeAgo(1)) fly(world, shot, timeAgo(1));
  }
}

function fly(world: World, shot: Shot, since: number): void {
  const hero = world.heroes[shot.hero];
  const until = Math.min(world.time, shot.endTime);
  const share = firstContact(world, hero, shotPosition(shot, since), shotPosition(shot, until));
  if (share !== MISS) shot.endTime = Math.min(until, since + (until - since) * Math.max(share, MIN_SHARE));

  const at = shotPosition(shot, Math.min(until, shot.endTime));
  const { boss, bossHunt } = world;
  if (boss && boss.team !== hero.team && bossHunt.touches(boss, at, shot.lagTicks)) {
    shot.endTime = Math.min(until, shot.endTime);
    bossHunt.strike(boss, hero);
  }
  if (shot.endTime <= world.time) burst(world, hero, at);
}

/** Shots pass through friends, the fallen and dashing heroes. */
function firstContact(world: World, hero: Hero, from: Vec, to: Vec): number {
  const onUnit = world.crowd.firstHit(from, to, SHOT.radius, enemyOf(hero.team));
  let first = Math.min(onUnit < 0 ? MISS : onUnit, sweepWalls(from, to, world.terrain.walls));
  for (const foe of [...world.heroes.filter(({ shielded }) => !shielded), ...world.nexuses]) {
    if (isFoe(hero, foe)) first = Math.min(first, sweepCircle(from, to, SHOT.radius, foe));
  }
  return first;
}

function isFoe(hero: Hero, other: Hero | Nexus): boolean {
  return other.team !== hero.team && other.health > 0;
}

/** Units are hurt all through the burst. Anything else must be hit squarely. */
function burst(world: World, hero: Hero, at: Vec): void {
  const kills = world.crowd.hurtArea({ ...at, radius: SHOT.splash }, enemyOf(hero.team), SHOT.damage);
  hero.score.kills += kills;
  earnEnergy(hero, kills * ENERGY.unitKill);

  const isHit = (other: Hero | Nexus): boolean =>
    isFoe(hero, other) && distance(at, other) <= other.radius + SHOT.radius + CONTACT_SLACK;
  for (const rival of world.heroes.filter(isHit)) strikeHero(hero, rival);
  for (const nexus of world.nexuses.filter(isHit)) hero.score.nexusDamage += hurt(nexus, SHOT.nexusDamage);
}

function strikeHero(hero: Hero, rival: Hero): void {
  hurt(rival, SHOT.heroDamage);
  if (rival.health > 0) return;
  hero.score.kills++;
  earnEnergy(hero, ENERGY.heroKill);
}
