import { isStanding } from "@nexusfall/shared/content/terrain";
import { HERO_CORE_RADIUS } from "@nexusfall/shared/motion/obstacles";
import type { WorldParts } from "./state.ts";

/** Raises and lowers the timed walls, for units, heroes and props. A wall's id in the crowd is its index. */
export function updateTimedWalls(world: WorldParts<"terrain" | "crowd" | "obstacles" | "props">): void {
  const {
    terrain: { timedWalls = [] },
    crowd,
    time,
  } = world;
  for (const wall of world.obstacles.setTime(time)) {
    const stands = isStanding(wall, time);
    if (stands) crowd.setObstacle(timedWalls.indexOf(wall), wall);
    else crowd.removeObstacle(timedWalls.indexOf(wall));
    world.props.setWall(wall, stands);
  }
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
