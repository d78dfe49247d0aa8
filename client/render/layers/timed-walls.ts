import { isStanding, type TimedWall } from "@nexusfall/shared/content/terrain";
import { Random } from "@nexusfall/shared/math/random";
import { paint } from "../gpu/tint.ts";
import { type Frame, isInView } from "./frame.ts";
import { coarsenessOf, masonry, type Prop } from "./scenery.ts";

/** Warmer than the walls that always stand. */
const SANDSTONE = paint(0xffe0b0);

/** For each world's list of walls, each wall's blocks from north to south. */
const built = new WeakMap<readonly TimedWall[], Prop[][]>();

/** Those that stand at the scene's time. */
export function drawTimedWalls({ scene, view, floor }: Frame): void {
  const walls = scene.terrain.timedWalls;
  if (!walls?.length) return;
  for (const [index, blocks] of (built.get(walls) ?? build(walls)).entries()) {
    if (!isStanding(walls[index], scene.time)) continue;
    for (const { sprite, x, y, scaleX, scaleY } of blocks) {
      if (isInView(view, x, y, 2 * Math.max(scaleX, scaleY)))
        floor.stretch(sprite, x, y, scaleX, scaleY, SANDSTONE);
    }
  }
}

function build(walls: readonly TimedWall[]): Prop[][] {
  const random = new Random(11);
  const coarseness = coarsenessOf(walls);
  const blocks = walls.map((wall) => masonry(wall, coarseness, random).sort((a, b) => a.footing - b.footing));
  built.set(walls, blocks);
  return blocks;
}
