import { BARRAGES } from "@nexusfall/shared/content/barrages";
import { BOSS_RADIUS, CHARGE, SHOCKWAVE_RADIUS } from "@nexusfall/shared/content/boss";
import { HERO } from "@nexusfall/shared/content/hero";
import { distanceToSegment } from "@nexusfall/shared/math/shapes";
import {
  distance,
  dot,
  lerpVec,
  normalize,
  scale,
  subtract,
  type Vec,
  ZERO,
} from "@nexusfall/shared/math/vec";
import { bulletPosition, type Volley } from "@nexusfall/shared/motion/bullets";
import type { Charge } from "./charge.ts";

/** A hero's straight run from one place and time to another. Bots try out futures with it too. */
export interface Passage {
  from: Vec;
  to: Vec;
  startTime: number;
  endTime: number;
}

type Blow = { damage: number; charge: null } | { damage: number; charge: Charge; knock: Vec };

/** The first bullet that touches a hero on this passage. `margin` makes the hero larger. */
export function bulletBlow(volleys: readonly Volley[], passage: Passage, margin = 0): Blow | null {
  for (const volley of volleys) {
    const { bullets, speed, life, radius, damage } = BARRAGES[volley.barrage];
    const part = partBetween(passage, volley.time, volley.time + life);
    if (!part) continue;
    const reach = radius + HERO.radius + margin;
    // A volley's bullets all lie on one growing circle, and most of the time the hero is nowhere near it.
    const offCircle = distance(part.to, volley) - BOSS_RADIUS - speed * (part.endTime - volley.time);
    const slack = distance(part.from, part.to) + speed * (part.endTime - part.startTime);
    if (Math.abs(offCircle) > reach + slack) continue;
    for (let index = 0; index < bullets; index++) {
      const from = bulletPosition(volley, index, part.startTime);
      const to = bulletPosition(volley, index, part.endTime);
      if (closestApproach(part, from, to) < reach) return { damage, charge: null };
    }
  }
  return null;
}

/** The first lunge or shockwave that catches a hero on this passage. */
export function chargeBlow(charges: readonly Charge[], passage: Passage, margin = 0): Blow | null {
  for (const charge of charges) {
    const part = partBetween(passage, charge.startTime, charge.landingTime);
    if (!part) continue;
    const approach = closestApproach(
      part,
      charge.positionAt(part.startTime),
      charge.positionAt(part.endTime),
    );
    if (approach < BOSS_RADIUS + HERO.radius + margin) {
      return {
        damage: CHARGE.lungeDamage,
        charge,
        knock: scale(asideFrom(charge, part.to), CHARGE.knockSpeed),
      };
    }
    const lands = charge.landsBetween(passage.startTime, passage.endTime);
    if (lands && distance(part.to, charge.to) < SHOCKWAVE_RADIUS + margin) {
      const outwards = normalize(subtract(part.to, charge.to), charge.direction);
      return { damage: CHARGE.shockwaveDamage, charge, knock: scale(outwards, CHARGE.knockSpeed) };
    }
  }
  return null;
}

/** Forwards and off the charge's line, on the side where the hero already is. */
function asideFrom({ from, direction }: Charge, hero: Vec): Vec {
  const across = { x: -direction.y, y: direction.x };
  return normalize(subtract(direction, scale(across, dot(subtract(hero, from), across) < 0 ? 1 : -1)));
}

function partBetween(passage: Passage, earliest: number, latest: number): Passage | null {
  const startTime = Math.max(passage.startTime, earliest);
  const endTime = Math.min(passage.endTime, latest);
  if (startTime > endTime) return null;
  const seconds = passage.endTime - passage.startTime;
  if (endTime - startTime === seconds) return passage;
  const at = (time: number): Vec => lerpVec(passage.from, passage.to, (time - passage.startTime) / seconds);
  return { from: at(startTime), to: at(endTime), startTime, endTime };
}

/** Seen from the hero, the other's path is one segment: nothing is too fast to be caught. */
function closestApproach(passage: Passage, from: Vec, to: Vec): number {
  return distanceToSegment(ZERO, subtract(from, passage.from), subtract(to, passage.to));
}
