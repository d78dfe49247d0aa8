import { isStanding } from "@nexusfall/shared/content/terrain";
import { HERO_CORE_RADIUS } from "@nexusfall/shared/motion/obstacles";
import type { WorldParts } from "./state.ts";

/** Raises and lowers the timed walls, for units and for heroes. A wall's id in the crowd is its index. */
export function updateTimedWalls({
  terrain,
  crowd,
  obstacles,
  time,
}: WorldParts<"terrain" | "crowd" | "obstacles">): void {
  terrain.timedWalls?.forEach((wall, index) => {
    const stands = isStanding(wall, time);
    if (stands === obstacles.isRaised(wall)) return;
    if (stands) {
      obstacles.raise(wall);
      crowd.setObstacle(index, wall);
    } else {
      obstacles.lower(wall);
      crowd.removeObstacle(index);
    }
  });
}

/** A hero that a wall has risen on leaves it as a unit does. */
export function pushHeroesOutOfWalls({
  heroes,
  crowd,
  obstacles,
}: WorldParts<"heroes" | "crowd" | "obstacles">): void {
  for (const hero of heroes) {
    if (hero.health <= 0 || !obstacles.covers(hero)) continue;
    const body = { x: hero.x, y: hero.y, radius: HERO_CORE_RADIUS };
    crowd.easeOut(body);
    hero.x = body.x;
    hero.y = body.y;
  }
}
