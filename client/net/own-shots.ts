import { BOSS_RADIUS } from "@nexusfall/shared/content/boss";
import { HERO, SHOT } from "@nexusfall/shared/content/hero";
import type { Team } from "@nexusfall/shared/content/teams";
import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import { type Circle, distanceToRect } from "@nexusfall/shared/math/shapes";
import { add, distance, fromAngle, type Vec } from "@nexusfall/shared/math/vec";
import type { Scene, ShotView, UnitsView } from "./scene.ts";

/** Short enough that a shot cannot step over the smallest unit. */
const MAX_STRIDE = 0.8;

/**
 * The player's own shots, drawn from the moment of firing and burst on whatever they are seen to touch.
 * That is only the look of it: the server decides the damage.
 */
export class OwnShots {
  private flying: (ShotView & { rangeLeft: number })[] = [];

  /** Adds the player's shots to the scene. */
  fly(scene: Scene, team: Team, fired: ShotView[], seconds: number): void {
    for (const shot of this.flying) {
      let travel = Math.min(SHOT.speed * seconds, shot.rangeLeft);
      while (travel > 0 && shot.rangeLeft > 0) {
        const stride = Math.min(travel, MAX_STRIDE);
        Object.assign(shot, add(shot, fromAngle(shot.angle, stride)));
        travel -= stride;
        shot.rangeLeft -= stride;
        if (!touchesSomething(shot, team, scene)) continue;
        shot.rangeLeft = 0;
        scene.bursts.push(shot);
      }
    }
    this.flying = this.flying.filter((shot) => shot.rangeLeft > 1e-6);
    this.flying.push(...fired.map((shot) => ({ ...shot, rangeLeft: SHOT.range })));
    scene.fired.push(...fired);
    scene.shots.push(...this.flying);
  }
}

function touchesSomething(shot: Vec, team: Team, scene: Scene): boolean {
  const enemies = scene.heroes.filter((hero) => hero.team !== team && hero.health > 0);
  const targets: Circle[] = [
    ...scene.nexuses.filter((nexus) => nexus.team !== team),
    ...enemies.map(({ x, y }) => ({ x, y, radius: HERO.radius })),
    ...(scene.boss ? [{ x: scene.boss.x, y: scene.boss.y, radius: BOSS_RADIUS }] : []),
  ];
  return (
    targets.some((target) => distance(shot, target) < target.radius + SHOT.radius) ||
    scene.terrain.walls.some((wall) => distanceToRect(shot, wall) === 0) ||
    touchesEnemyUnit(shot, team, scene.units)
  );
}

function touchesEnemyUnit(shot: Vec, team: Team, units: UnitsView): boolean {
  for (let id = 0; id < units.slots; id++) {
    if (!units.alive[id] || units.team[id] === team) continue;
    const reach = UNIT_KINDS[units.kind[id]].radius + SHOT.radius;
    if ((units.x[id] - shot.x) ** 2 + (units.y[id] - shot.y) ** 2 < reach ** 2) return true;
  }
  return false;
}
