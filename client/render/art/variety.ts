import { TAU } from "@nexusfall/shared/math/angle";
import { Random } from "@nexusfall/shared/math/random";
import { type Extent, type Pen, type Stamp, stamp } from "../gpu/atlas.ts";
import { COLOUR, css } from "../palette.ts";
import type { Point } from "./pen.ts";

export const MOSS = [0x33594a, 0x467052, 0x62884f];
export const INK = css(COLOUR.ink);

/** The same drawing made `count` times over, each by different chance. */
export function variants(
  count: number,
  extent: Extent,
  draw: (pen: Pen, random: Random) => void,
  detail = 56,
): Stamp[] {
  return Array.from({ length: count }, (_, seed) =>
    stamp(extent, (pen) => draw(pen, new Random(seed * 77 + count)), detail),
  );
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
