import { type Formation, POST_SPACING, widthOf } from "@nexusfall/shared/content/heroes/formations";
import { barriersAt } from "@nexusfall/shared/content/terrain";
import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import { clamp } from "@nexusfall/shared/math/scalar";
import { add, fromAngle, type Vec } from "@nexusfall/shared/math/vec";
import { sweepWalls } from "@nexusfall/shared/math/walls";
import type { WorldParts } from "../state.ts";

/** Puts those who shoot behind all the rest. */
const SHOOTERS_BACK = 1000;

/**
 * Gives each unit a post, and says how far the formation reaches to either side. Ranks and files go by where the
 * units now stand, so that nobody has to cross another's path.
 */
export function assignPosts(
  world: WorldParts<"units" | "terrain">,
  members: readonly number[],
  formation: Formation,
  anchor: Vec,
  facing: number,
): number {
  const { units } = world;
  const { ahead, sweep } = formation;
  const [forward, right] = [fromAngle(facing), fromAngle(facing + Math.PI / 2)];
  const wanted = widthOf(formation, members.length);
  const [toLeft, toRight] = [-1, 1].map((side) =>
    roomBeside(world, anchor, facing + (side * Math.PI) / 2, wanted),
  );
  const width = Math.min(wanted, toLeft + toRight);
  const middle = clamp(0, width / 2 - toLeft, toRight - width / 2);
  const files = Math.max(2, Math.round(width / POST_SPACING));

  const placed = members.map((id) => {
    const [dx, dy] = [units.x[id] - anchor.x, units.y[id] - anchor.y];
    const across = dx * right.x + dy * right.y;
    const along = dx * forward.x + dy * forward.y + sweep * Math.abs(across - middle);
    return { id, across, along: along - (UNIT_KINDS[units.kind[id]].ranged ? SHOOTERS_BACK : 0) };
  });
  placed.sort((a, b) => b.along - a.along);
  for (let rank = 0; rank * files < placed.length; rank++) {
    const row = placed.slice(rank * files, (rank + 1) * files).sort((a, b) => a.across - b.across);
    row.forEach(({ id }, file) => {
      const aside = (file - (row.length - 1) / 2) * POST_SPACING;
      const along = ahead - rank * POST_SPACING - sweep * Math.abs(aside);
      units.postX[id] = anchor.x + forward.x * along + right.x * (middle + aside);
      units.postY[id] = anchor.y + forward.y * along + right.y * (middle + aside);
    });
  }
  return width / 2;
}

/** How far the ground is open from a point in one direction, up to a limit. */
function roomBeside(
  { terrain, time }: WorldParts<"terrain">,
  from: Vec,
  angle: number,
  limit: number,
): number {
  const { width, height } = terrain;
  const way = fromAngle(angle, limit);
  const toEdge = Math.min(
    (way.x > 0 ? width - from.x : from.x) / Math.abs(way.x),
    (way.y > 0 ? height - from.y : from.y) / Math.abs(way.y),
  );
  return limit * Math.min(1, toEdge, sweepWalls(from, add(from, way), barriersAt(terrain, time)));
}
