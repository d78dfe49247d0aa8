import { HERO } from "@nexusfall/shared/content/hero";
import { TICK_RATE } from "@nexusfall/shared/content/match";
import type { Team } from "@nexusfall/shared/content/teams";
import { wallsAt } from "@nexusfall/shared/content/terrain";
import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import { MISS, sweepCircle } from "@nexusfall/shared/math/sweep";
import type { Vec } from "@nexusfall/shared/math/vec";
import { distance } from "@nexusfall/shared/math/vec";
import { exposedParts } from "@nexusfall/shared/motion/boss-body";
import type { ShotFlight, ShotObstacles } from "@nexusfall/shared/motion/shots";
import { flyShot, launchShot } from "@nexusfall/shared/motion/shots";
import type { Scene, ShotView, UnitsView } from "./scene.ts";
import { bursts, shotView } from "./shot-view.ts";

/**
 * The player's own shots, flown from the moment of firing by the server's rule, against what the scene shows.
 * That is only the look of it: the server decides the damage.
 */
export class OwnShots {
  /** Their times are on `clock`. */
  private flying: (ShotFlight & { hero: number })[] = [];
  private clock = 0;

  /** Adds the player's shots to the scene. */
  fly(scene: Scene, team: Team, fired: ShotView[], seconds: number): void {
    const now = this.clock + seconds;
    for (const shot of this.flying) {
      const obstacles = obstaclesIn(scene);
      // No more than a tick at a time, or a slow frame would carry it over the boss.
      for (let since = this.clock; since < Math.min(now, shot.endTime); since += 1 / TICK_RATE) {
        flyShot(shot, team, since, Math.min(now, since + 1 / TICK_RATE), obstacles);
      }
      if (shot.endTime <= now && bursts(shot)) scene.bursts.push(shotView(shot, shot.endTime));
    }
    this.clock = now;
    this.flying = this.flying.filter((shot) => shot.endTime > now);
    this.flying.push(
      ...fired.map((shot) => ({ ...launchShot(shot, shot.angle, shot.missile, now), hero: shot.hero })),
    );
    scene.fired.push(...fired);
    scene.shots.push(...this.flying.map((shot) => shotView(shot, now)));
  }
}

function obstaclesIn({ terrain, time, heroes, nexuses, props, boss, units }: Scene): ShotObstacles {
  return {
    walls: wallsAt(terrain, time),
    heroes: heroes.map((hero) => ({
      ...hero,
      radius: HERO.radius,
      shielded: hero.dashing || hero.leapLeft > 0,
    })),
    nexuses,
    props,
    boss: boss && { team: boss.team, body: exposedParts(boss) },
    sweepUnits: (from, to, radius, team) => sweepUnits(units, from, to, radius, team),
  };
}

function sweepUnits(units: UnitsView, from: Vec, to: Vec, radius: number, team: Team): number {
  const way = distance(from, to);
  let first = MISS;
  for (let id = 0; id < units.slots; id++) {
    if (!units.alive[id] || units.team[id] !== team) continue;
    const size = UNIT_KINDS[units.kind[id]].radius;
    if ((units.x[id] - from.x) ** 2 + (units.y[id] - from.y) ** 2 > (way + radius + size) ** 2) continue;
    first = Math.min(first, sweepCircle(from, to, radius, { x: units.x[id], y: units.y[id], radius: size }));
  }
  return first;
}
