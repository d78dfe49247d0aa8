import { wallsAt } from "@nexusfall/shared/content/terrain";
import { type Circle, circleAt } from "@nexusfall/shared/math/shapes";
import { MISS } from "@nexusfall/shared/math/sweep";
import { add, distance, scale, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { sweepWalls } from "@nexusfall/shared/math/walls";
import { exposedParts } from "@nexusfall/shared/motion/boss-body";
import { isFoe } from "@nexusfall/shared/motion/shots";
import type { HeroView, Scene } from "../net/scene.ts";

/** An enemy unit this near comes before anything else. */
const POINT_BLANK = 3;

/**
 * The way from the player's hero to what it should shoot, of all that is in range with no rock between: a unit at
 * point-blank, or else the boss, a hero, a nexus or the nearest unit.
 */
export function wayToTarget(scene: Scene): Vec | null {
  const { self, boss } = scene;
  if (!self) return null;
  const { range, speed } = self.abilities.weapon;
  const walls = wallsAt(scene.terrain, scene.time);
  const nearest = (bodies: Circle[]): Circle | undefined =>
    bodies
      .filter((body) => distance(self, body) <= range + body.radius)
      .sort((a, b) => distance(self, a) - distance(self, b))
      .find((body) => sweepWalls(self, body, walls) === MISS);

  const unit = nearest(enemyUnitsNear(scene, self, range));
  if (unit && distance(self, unit) < POINT_BLANK) return subtract(unit, self);
  const part = boss && isFoe(self.team, boss) && nearest(exposedParts(boss));
  if (part) {
    const flightSeconds = distance(part, boss) === 0 ? distance(self, part) / speed : 0;
    return subtract(add(part, scale(boss.velocity, flightSeconds)), self);
  }
  const target =
    nearest(scene.heroes.filter((hero) => isFoe(self.team, hero)).map((hero) => circleAt(hero, 0))) ??
    nearest(scene.nexuses.filter((nexus) => isFoe(self.team, nexus) && !nexus.shielded)) ??
    unit;
  return target ? subtract(target, self) : null;
}

function enemyUnitsNear({ units }: Scene, self: HeroView, range: number): Circle[] {
  const near: Circle[] = [];
  for (let id = 0; id < units.slots; id++) {
    if (!units.alive[id] || units.team[id] === self.team) continue;
    if (Math.abs(units.x[id] - self.x) <= range && Math.abs(units.y[id] - self.y) <= range)
      near.push({ x: units.x[id], y: units.y[id], radius: 0 });
  }
  return near;
}
