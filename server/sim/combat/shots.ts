import { ENERGY, LAG_ALLOWANCE_SECONDS } from "@nexusfall/shared/content/hero";
import type { Weapon } from "@nexusfall/shared/content/heroes/hero-class";
import { enemyOf } from "@nexusfall/shared/content/teams";
import { wallsAt } from "@nexusfall/shared/content/terrain";
import { clamp } from "@nexusfall/shared/math/scalar";
import { distance } from "@nexusfall/shared/math/vec";
import type { ShotObstacles } from "@nexusfall/shared/motion/shots";
import { flyShot, isFoe, launchShot, shotPosition } from "@nexusfall/shared/motion/shots";
import { hurtUnitsIn } from "../armies/damage.ts";
import type { Armies } from "../armies/queries.ts";
import { sweepUnits } from "../armies/queries.ts";
import type { Boss } from "../bosses/entities.ts";
import type { Hero, Nexus, Shot } from "../entities.ts";
import { earnEnergy } from "../heroes/abilities.ts";
import type { WorldParts } from "../state.ts";
import { hurt } from "./hurt.ts";

type ShotWorld = Armies & WorldParts<"shots" | "heroes" | "nexuses" | "boss" | "terrain">;

/** A burst reaches a hair further than a shot, so that it always holds what set it off. */
const CONTACT_SLACK = 0.01;

export function fireShot(world: WorldParts<"shots" | "nextId">, hero: Hero, seenTime: number): void {
  const lag = clamp(world.time - seenTime, 0, LAG_ALLOWANCE_SECONDS) || 0;
  const flight = launchShot(hero, hero.aim, hero.abilities.weapon, world.time);
  world.shots.push(
    Object.assign(flight, { id: world.nextId(), hero: hero.id, lagTicks: Math.round(lag * world.tickRate) }),
  );
}

/** A shot stays listed for a tick after the one in which it ends, so that clients learn where it did. */
export function flyShots(world: ShotWorld): void {
  const timeAgo = (ticks: number): number => (world.tick - ticks) / world.tickRate;
  world.shots = world.shots.filter((shot) => shot.endTime > timeAgo(2));
  const { heroes, nexuses, boss } = world;
  const obstacles: ShotObstacles = {
    walls: wallsAt(world.terrain, world.time),
    heroes,
    nexuses,
    boss,
    sweepUnits: sweepUnits.bind(null, world),
  };
  for (const shot of world.shots) {
    if (shot.time >= world.time || shot.endTime <= timeAgo(1)) continue;
    const hero = heroes[shot.hero];
    obstacles.boss = boss && bossAsSeen(boss, shot.lagTicks);
    const hitBoss = flyShot(shot, hero.team, timeAgo(1), world.time, obstacles);
    if (boss && hitBoss) strikeBoss(hero, boss, shot.weapon);
    if (shot.endTime <= world.time) burst(world, hero, shot);
  }
}

/** Where it was some ticks ago, which is where a late screen showed it. */
function bossAsSeen(boss: Boss, ticksAgo: number): ShotObstacles["boss"] {
  const { x, y } = ticksAgo === 0 ? boss : (boss.trail[ticksAgo - 1] ?? boss.trail.at(-1) ?? boss);
  return { x, y, radius: boss.radius, team: boss.team };
}

/** Units are hurt all through the burst. Anything else must be hit squarely. */
function burst(world: ShotWorld, hero: Hero, shot: Shot): void {
  const { weapon } = shot;
  const at = shotPosition(shot, shot.endTime);
  const kills = hurtUnitsIn(
    world,
    { x: at.x, y: at.y, radius: weapon.splash },
    enemyOf(hero.team),
    weapon.damage,
  );
  hero.score.kills += kills;
  earnEnergy(hero, kills * ENERGY.unitKill);

  const isHit = (other: Hero | Nexus): boolean =>
    isFoe(hero.team, other) && distance(at, other) <= other.radius + weapon.radius + CONTACT_SLACK;
  for (const rival of world.heroes.filter(isHit)) strikeHero(hero, rival, weapon);
  for (const nexus of world.nexuses.filter(isHit)) hero.score.nexusDamage += hurt(nexus, weapon.nexusDamage);
}

function strikeHero(hero: Hero, rival: Hero, weapon: Weapon): void {
  hurt(rival, weapon.heroDamage);
  if (rival.health > 0) return;
  hero.score.kills++;
  earnEnergy(hero, ENERGY.heroKill);
}

function strikeBoss(hero: Hero, boss: Boss, weapon: Weapon): void {
  if (boss.health <= 0) return;
  hero.score.bossDamage += hurt(boss, weapon.damage);
  earnEnergy(hero, ENERGY.bossHit);
  boss.lastHitBy = hero;
}
