import { isStanding, type TimedWall } from "@nexusfall/shared/content/terrain";
import { Random } from "@nexusfall/shared/math/random";
import { MOSSY_STONES } from "../art/stones.ts";
import { paint } from "../gpu/tint.ts";
import { type Frame, isInView } from "./frame.ts";
import { coarsenessOf, masonry, type Piece } from "./scenery.ts";

/** Warmer than the walls that always stand. */
const SANDSTONE = paint(0xffe0b0);

/** For each world's list of walls, each wall's blocks from north to south. */
const built = new WeakMap<readonly TimedWall[], Piece[][]>();

/** Those that stand at the scene's time. One that comes and goes by turns is a gate, and is drawn as one. */
export function drawTimedWalls({ scene, view, floor }: Frame): void {
  const walls = scene.terrain.timedWalls;
  if (!walls?.length) return;
  for (const [index, blocks] of (built.get(walls) ?? build(walls)).entries()) {
    if (walls[index].period || !isStanding(walls[index], scene.time)) continue;
    for (const { sprite, x, y, scaleX, scaleY } of blocks) {
      if (isInView(view, x, y, 2 * Math.max(scaleX, scaleY)))
        floor.stretch(sprite, x, y, scaleX, scaleY, SANDSTONE);
    }
  }
}

function build(walls: readonly TimedWall[]): Piece[][] {
  const random = new Random(11);
  const coarseness = coarsenessOf(walls);
  const blocks = walls.map((wall) =>
    masonry(wall, MOSSY_STONES, coarseness, random).sort((a, b) => a.footing - b.footing),
  );
  built.set(walls, blocks);
  return blocks;
}
