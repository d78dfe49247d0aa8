import { FIRE } from "@nexusfall/shared/content/heroes/perks";
import { enemyOf } from "@nexusfall/shared/content/teams";
import { wallsAt } from "@nexusfall/shared/content/terrain";
import { circleAt, distanceToSegment } from "@nexusfall/shared/math/shapes";
import { distance, type Vec } from "@nexusfall/shared/math/vec";
import { flyShot, isAhead, isFoe, type ShotObstacles, shotPosition } from "@nexusfall/shared/motion/shots";
import { sweepUnits, unitsNearSweep } from "../armies/queries.ts";
import { retinueShare } from "../armies/retinue.ts";
import { bodyAsSeen } from "../bosses/wounds.ts";
import type { Hero, Nexus, Shot } from "../entities.ts";
import { type DeployWorld, lightFire } from "../heroes/deploy.ts";
import { shoveProps } from "../props/shove.ts";
import type { WorldParts } from "../state.ts";
import { type FiringWorld, reflect } from "./firing.ts";
import { chainLightning } from "./lightning.ts";
import { shieldFaces } from "./shield.ts";
import {
  type StrikeWorld,
  strikeAndThrow,
  strikeArea,
  strikeBoss,
  strikeNexus,
  strikeRival,
  strikeUnitsIn,
} from "./strikes.ts";

type ShotWorld = StrikeWorld & FiringWorld & DeployWorld & WorldParts<"terrain" | "announce" | "squadSize">;

/** A burst reaches a hair further than a shot, so that it always holds what set it off. */
const CONTACT_SLACK = 0.01;

/** A shot stays listed for a tick after the one in which it ends, so that clients learn where it did. */
export function flyShots(world: ShotWorld): void {
  const timeAgo = (ticks: number): number => (world.tick - ticks) / world.tickRate;
  world.shots = world.shots.filter((shot) => shot.endTime > timeAgo(2));
  const { heroes, nexuses, boss } = world;
  const obstacles: ShotObstacles = {
    walls: wallsAt(world.terrain, world.time),
    heroes,
    nexuses,
    props: world.props.all,
    boss: null,
    sweepUnits: sweepUnits.bind(null, world),
  };
  for (const shot of world.shots) {
    if (shot.time >= world.time || shot.endTime <= timeAgo(1) || shot.power === 0) continue;
    const hero = heroes[shot.hero];
    obstacles.boss = boss && { team: boss.team, body: bodyAsSeen(boss, shot.lagTicks) };
    const disc = flyShot(shot, hero.team, timeAgo(1), world.time, obstacles);
    if (shot.missile.pierce > 0) pierceUnits(world, hero, shot, timeAgo(1));
    if (disc) strikeBoss(world, hero, disc, shot.missile.damage.boss * directPower(hero, shot));
    if (shot.endTime <= world.time) burst(world, hero, shot);
  }
}

/** Against the boss and heroes. Only units feel what piercing has cost a shot. */
function directPower(hero: Hero, { missile, power }: Shot): number {
  const { weapon } = hero.abilities;
  return missile.look === weapon.look ? power * weapon.slaying : power;
}

function pierceUnits(world: ShotWorld, hero: Hero, shot: Shot, since: number): void {
  const { units } = world;
  const { missile, pierced } = shot;
  const from = shotPosition(shot, since);
  const to = shotPosition(shot, Math.min(world.time, shot.endTime));
  for (const id of unitsNearSweep(world, from, to, missile.radius, enemyOf(hero.team))) {
    const touches = distanceToSegment(units.positionOf(id), from, to) <= missile.radius + units.radius[id];
    if (!touches || pierced.includes(id)) continue;
    strikeAndThrow(world, hero, id, missile, shot, shot.power * missile.pierce ** pierced.length);
    pierced.push(id);
    if (shot.leads) followUp(world, hero, shot, units.positionOf(id));
  }
}

/** Units are hurt all through the burst. Anything else must be hit squarely. */
function burst(world: ShotWorld, hero: Hero, shot: Shot): void {
  const { missile, power } = shot;
  const at = shotPosition(shot, shot.endTime);
  const reach = missile.radius + CONTACT_SLACK;
  const { damage, throwSpeed, splash } = missile;
  if (splash > 0) strikeUnitsIn(world, hero, at, { radius: splash, damage, throwSpeed }, power);
  if (missile.pierce === 0) strikeUnitTouched(world, hero, shot, at);

  const isHit = (other: Hero | Nexus): boolean =>
    isFoe(hero.team, other) && isAhead(shot, other) && distance(at, other) <= other.radius + reach;
  for (const rival of world.heroes.filter(isHit)) {
    if (!shieldFaces(rival, shot)) strikeRival(world, hero, rival, damage.heroes * directPower(hero, shot));
    else if (missile.look !== "reflection") reflect(world, rival, hero);
  }
  for (const nexus of world.nexuses.filter(isHit)) strikeNexus(world, hero, nexus, damage.nexus * power);
  shoveProps(world, circleAt(at, Math.max(reach, splash)), { from: shot, throwSpeed, mover: hero.id });
  if (shot.leads) followUp(world, hero, shot, at);
}

/** The unit that stopped a shot, if its centre is too far off for the splash to have hurt it. */
function strikeUnitTouched(world: ShotWorld, hero: Hero, shot: Shot, at: Vec): void {
  const { units } = world;
  const { radius, splash } = shot.missile;
  const id = unitsNearSweep(world, at, at, radius + CONTACT_SLACK, enemyOf(hero.team)).find((id) => {
    const apart = distance(units.positionOf(id), at);
    return apart > splash && apart <= radius + units.radius[id] + CONTACT_SLACK;
  });
  if (id !== undefined) strikeAndThrow(world, hero, id, shot.missile, shot, shot.power);
}

/** Once for each firing, at the first thing that it hits. */
function followUp(world: ShotWorld, hero: Hero, shot: Shot, at: Vec): void {
  const { volley, chain } = hero.abilities.weapon;
  shot.leads = false;
  if (volley && hero.retinue.members.length > 0)
    strikeArea(world, hero, at, volley, retinueShare(world, hero), shot.lagTicks);
  chainLightning(world, hero, at, chain);
  if (hero.perks.kindling === 0 || world.time < hero.nextKindlingAt) return;
  hero.nextKindlingAt = world.time + FIRE.kindledEvery;
  lightFire(world, hero, at);
}
