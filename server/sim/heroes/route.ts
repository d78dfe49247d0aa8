import { HERO } from "@nexusfall/shared/content/hero";
import { angleOf, distance, lerpVec, scale, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { NO_INPUT } from "@nexusfall/shared/motion/hero-step";
import type { Route } from "../entities.ts";
import type { World } from "../world.ts";

/** Gives each of a scenario's heroes the command that keeps it running along its path. */
export function followRoutes(world: World): void {
  const stride = HERO.speed * world.tickSeconds;
  for (const hero of world.heroes) {
    if (hero.pilot !== "path") continue;
    const move = scale(subtract(advance(hero.route, hero, stride), hero), 1 / stride);
    const aim = move.x === 0 && move.y === 0 ? hero.aim : angleOf(move);
    hero.commands.push({ ...NO_INPUT, moveX: move.x, moveY: move.y, aim, seenTime: world.time });
  }
}

/** What is left of a stride at a corner carries on round it. A lap shorter than a stride is run once. */
function advance(route: Route, from: Vec, stride: number): Vec {
  let position = from;
  let left = stride;
  for (let leg = 0; leg < route.points.length; leg++) {
    const corner = route.points[route.next];
    const gap = distance(position, corner);
    if (gap > left) return lerpVec(position, corner, left / gap);
    position = corner;
    left -= gap;
    route.next = (route.next + 1) % route.points.length;
  }
  return position;
}
