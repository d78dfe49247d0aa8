import type { Terrain } from "@nexusfall/shared/content/terrain";
import type { Rect } from "@nexusfall/shared/math/shapes";

// A terrain lists only the water that stops a walker. The picture runs it on under bridges and out of the arena.

/** Each gap that a lane runs through, between two waters that lie one south of the other. */
export function bridgesOf({ waters = [], lanes }: Terrain): Rect[] {
  return waters.flatMap(({ x, y, width, height }) => {
    const below = waters.filter((other) => other.x === x && other.width === width && other.y > y);
    const [top, bottom] = [y + height / 2, Math.min(...below.map((other) => other.y - other.height / 2))];
    const isCrossed = below.length > 0 && lanes.some((lane) => lane.y > top && lane.y < bottom);
    return isCrossed ? [{ x, y: (top + bottom) / 2, width, height: bottom - top }] : [];
  });
}

/** All the water that is seen, which reaches `beyond` past each edge of the arena that it touches. */
export function riversOf(terrain: Terrain, beyond: number): Rect[] {
  const stretch = (middle: number, size: number, limit: number): [middle: number, size: number] => {
    const [before, after] = [middle <= size / 2 ? beyond : 0, middle + size / 2 >= limit ? beyond : 0];
    return [middle + (after - before) / 2, size + before + after];
  };
  const open = (terrain.waters ?? []).map((water) => {
    const [x, width] = stretch(water.x, water.width, terrain.width);
    const [y, height] = stretch(water.y, water.height, terrain.height);
    return { x, y, width, height };
  });
  // Overlapping the water on either side, so that no shore is drawn where they meet.
  return [...open, ...bridgesOf(terrain).map((deck) => ({ ...deck, height: deck.height + 6 }))];
}
