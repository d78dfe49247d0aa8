import { NOBODY } from "@nexusfall/shared/content/events";
import { CRUSH, FUSE, KEG_BLAST } from "@nexusfall/shared/content/props";
import { enemyOf } from "@nexusfall/shared/content/teams";
import { circleAt, distanceToSegment } from "@nexusfall/shared/math/shapes";
import { distance, length, scale, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { blastUnits, throwUnitsAside } from "../armies/damage.ts";
import { bodyAsSeen } from "../bosses/wounds.ts";
import { creditKills, type StrikeWorld, strikeBoss, strikeFoes } from "../combat/strikes.ts";
import type { Hero } from "../entities.ts";
import type { WorldParts } from "../state.ts";
import type { Prop, Pusher } from "./physics.ts";
import { shoveProps } from "./shove.ts";
import { removeProp, showToCrowd } from "./stock.ts";

export type PropWorld = StrikeWorld & WorldParts<"nextId" | "announce" | "terrain">;

/** A change of velocity in one tick that is heard as a knock. */
const KNOCK_SPEED = 5;

/** Runs after the heroes and the boss have moved. */
export function moveProps(world: PropWorld): void {
  const { props } = world;
  if (props.all.length === 0) return;
  for (const [prop, before] of props.step(world.tickSeconds, pushersOf(world))) {
    showToCrowd(world, prop);
    const jolt = distance(prop.velocity, before.velocity);
    if (jolt > KNOCK_SPEED) knock(world, prop, before.velocity, jolt);
    if (prop.kind.name === "boulder" && length(prop.velocity) > CRUSH.speed) crush(world, prop, before.place);
  }
  for (const prop of props.all.filter(({ until }) => until <= world.time)) {
    removeProp(world, prop);
    if (prop.kind.name === "keg") explode(world, prop);
  }
}

/** The heroes and the parts of the boss that have touched a prop in this tick. */
function pushersOf({ heroes, boss, props, tickSeconds }: PropWorld): Pusher[] {
  const pushers: Pusher[] = [];
  const offer = ({ x, y, radius }: Omit<Pusher, "from">, from: Vec, mover: number): void => {
    const reach = radius + distance(from, { x, y });
    const touched = props.all.filter(
      (prop) =>
        (prop.x - x) ** 2 + (prop.y - y) ** 2 < (reach + prop.radius) ** 2 &&
        distanceToSegment(prop, from, { x, y }) < radius + prop.radius,
    );
    for (const prop of touched) prop.mover = mover === NOBODY ? prop.mover : mover;
    if (touched.length > 0) pushers.push({ x, y, radius, from });
  };
  for (const hero of heroes) {
    if (hero.health > 0 && hero.leapLeft === 0)
      offer(hero, subtract(hero, scale(hero.velocity, tickSeconds)), hero.id);
  }
  if (!boss || (boss.kind.flies && boss.phase !== "charge" && boss.phase !== "stunned")) return pushers;
  const before = bodyAsSeen(boss, 1);
  const reach = length(boss.velocity) * tickSeconds * 1.5;
  for (const disc of bodyAsSeen(boss, 0)) {
    // Parts come and go as they surface and dive, so each is known by its size and by being where one just was.
    const from = before.find((part) => part.radius === disc.radius && distance(part, disc) < reach);
    offer(disc, from ?? disc, NOBODY);
  }
  return pushers;
}

/** A keg that crashes is lit, and a boulder that strikes the boss wounds it. */
function knock(world: PropWorld, prop: Prop, velocityBefore: Vec, jolt: number): void {
  const hero: Hero | undefined = world.heroes[prop.mover];
  const speed = length(velocityBefore);
  world.announce("propStruck", prop, hero?.team, prop.mover);
  if (prop.kind.name === "keg") {
    if (jolt > FUSE.crashSpeed)
      prop.until = Math.min(prop.until, world.time + (speed > FUSE.crashSpeed ? FUSE.chained : FUSE.struck));
    return;
  }
  const isTouched = (disc: Omit<Pusher, "from">): boolean =>
    distance(disc, prop) < disc.radius + prop.radius + speed * world.tickSeconds;
  const disc = hero && world.boss && speed > CRUSH.speed && bodyAsSeen(world.boss, 0).find(isTouched);
  if (disc) strikeBoss(world, hero, disc, CRUSH.boss * Math.min(speed, CRUSH.bossSpeed));
}

function crush(world: PropWorld, prop: Prop, from: Vec): void {
  const killed = hurtBothArmies(world, prop, () =>
    throwUnitsAside(world, circleAt(from, prop.radius), prop, CRUSH.units * length(prop.velocity), NOBODY),
  );
  if (killed > 0) world.props.setVelocity(prop, scale(prop.velocity, (1 - CRUSH.slowing) ** killed));
}

function explode(world: PropWorld, keg: Prop): void {
  const hero: Hero | undefined = world.heroes[keg.mover];
  const area = circleAt(keg, KEG_BLAST.radius);
  hurtBothArmies(world, keg, () => blastUnits(world, area, KEG_BLAST));
  if (hero) strikeFoes(world, hero, keg, KEG_BLAST);
  shoveProps(world, area, {
    from: keg,
    throwSpeed: KEG_BLAST.throwSpeed / 2,
    mover: keg.mover,
    fuse: FUSE.chained,
  });
  world.announce("kegExploded", keg, hero?.team, keg.mover);
}

/** Gives the prop's mover the credit for the enemies that `hurt` kills, and counts all the dead. */
function hurtBothArmies(world: PropWorld, { mover }: Prop, hurt: () => void): number {
  const before = [...world.crowd.alive];
  hurt();
  const dead = before.map((alive, team) => alive - world.crowd.alive[team]);
  const hero: Hero | undefined = world.heroes[mover];
  if (hero) creditKills(hero, dead[enemyOf(hero.team)]);
  return dead[0] + dead[1];
}
