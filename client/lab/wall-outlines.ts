import { isStanding } from "@nexusfall/shared/content/terrain";
import type { Scene } from "../net/scene.ts";
import { INK } from "./colours.ts";
import type { Painter } from "./painter.ts";

/** Shows where the walls are that have yet to rise, or have gone. */
export function outlineAbsentWalls(painter: Painter, { terrain, time }: Scene): void {
  const absent = terrain.timedWalls?.filter((wall) => !isStanding(wall, time)) ?? [];
  painter.rects(absent, { colour: INK.text, width: 1.5, alpha: 0.7 });
}
