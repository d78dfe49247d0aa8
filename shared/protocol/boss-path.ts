// A long boss's body is not sent. Its head's path is, as one knot for each unit of distance travelled. The knots
// are kept in a ring, so each is written once, and a client that has just joined has the whole body.

import { lerp } from "../math/scalar.ts";
import { catmullRom } from "../math/spline.ts";
import type { PathPoint } from "../motion/boss-body.ts";

/** More than the longest body, and the two knots beyond it that its spline needs. */
export const KNOTS = 32;
const FIELDS = ["x", "y", "depth"] as const;

type Numbers = { [index: number]: number };

function slotOf(knot: number): number {
  return (((knot % KNOTS) + KNOTS) % KNOTS) * FIELDS.length;
}

export function writeKnots(ring: Numbers, travelled: number, pathAt: (along: number) => PathPoint): void {
  const latest = Math.floor(travelled);
  // Slot by slot, since a schema's list must be filled in order.
  for (let slot = 0; slot < KNOTS; slot++) {
    const point = pathAt(latest - slotOf(latest - slot) / FIELDS.length);
    FIELDS.forEach((field, offset) => {
      const index = slot * FIELDS.length + offset;
      if (ring[index] !== point[field]) ring[index] = point[field];
    });
  }
}

/** Where the head was when it had travelled this far. */
export function readPath(ring: Numbers, along: number): PathPoint {
  const knot = Math.floor(along);
  const [before, from, to, after] = [-1, 0, 1, 2].map((step): PathPoint => {
    const slot = slotOf(knot + step);
    return { x: ring[slot], y: ring[slot + 1], depth: ring[slot + 2] };
  });
  const { x, y } = catmullRom([before, from, to, after], along - knot).position;
  return { x, y, depth: lerp(from.depth, to.depth, along - knot) };
}
