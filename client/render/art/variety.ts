import { TAU } from "@nexusfall/shared/math/angle";
import { Random } from "@nexusfall/shared/math/random";
import {
  type AtlasSprite,
  type Context2D,
  defineSprite,
  type Extent,
  lateSprite,
  paintLater,
} from "../gpu/atlas.ts";
import { COLOUR, css } from "../palette.ts";
import type { Point } from "./canvas.ts";

export const MOSS = [0x33594a, 0x467052, 0x62884f];
export const INK = css(COLOUR.ink);

/** The same drawing made `count` times over, each by different chance. With `standIns`, they are painted late. */
export function variants(
  count: number,
  extent: Extent,
  draw: (context: Context2D, random: Random) => void,
  detail = 56,
  standIns?: readonly AtlasSprite[],
): AtlasSprite[] {
  return Array.from({ length: count }, (_, seed) => {
    const define = standIns ? lateSprite : defineSprite;
    const sprite = define(extent, (context) => draw(context, new Random(seed * 77 + count)), detail);
    if (standIns?.length) paintLater(sprite, standIns[seed % standIns.length]);
    return sprite;
  });
}

export function roughRing(
  random: Random,
  corners: number,
  radiusX: number,
  radiusY: number,
  roughness: number,
): Point[] {
  return Array.from({ length: corners }, (_, corner) => {
    const angle = ((corner + 0.5) / corners) * TAU;
    const out = 1 - random.next() * roughness;
    return [Math.cos(angle) * radiusX * out, Math.sin(angle) * radiusY * out];
  });
}
