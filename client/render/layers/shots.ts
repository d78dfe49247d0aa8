import { GLOW } from "../art/marks.ts";
import { BOLTS, BULLET } from "../art/missiles.ts";
import { light, UNTINTED } from "../gpu/tint.ts";
import { TEAM_GLOW } from "../palette.ts";
import { type Frame, markSize } from "./frame.ts";

export function drawShots(frame: Frame): void {
  const { scene, floor, air, sky } = frame;
  const size = markSize(frame, 1, 12);
  for (const { x, y, angle, hero, missile } of scene.shots) {
    const team = scene.heroes[hero]?.team ?? 0;
    floor.put(GLOW, x, y, 1.3, light(TEAM_GLOW[team], 0.35));
    air.put(BOLTS[team], x, y, size, UNTINTED, angle);
    if (scene.self && team !== scene.self.team) sky.put(BULLET, x, y, Math.min(missile.radius, 0.3) * size);
  }
}
