import { clamp, lerp } from "@nexusfall/shared/math/scalar";
import { angleOf, distance, subtract, type Vec } from "@nexusfall/shared/math/vec";
import type { PathPoint } from "@nexusfall/shared/motion/boss-body";
import { KNOTS } from "@nexusfall/shared/protocol/boss-path";

/** It takes this far to go under the ground, or to come up. */
const DIVE_LENGTH = 2;
const KEPT = KNOTS + 1;
/** A shorter step has no direction to speak of. */
const MIN_STEP = 1e-7;

/** Where a long boss's head has been, which is where the rest of it goes. */
export class Path {
  /** It starts heading up the screen, which favours neither side, with only its head out of the ground. */
  heading = -Math.PI / 2;
  travelled = 0;
  private readonly points: (PathPoint & { along: number })[];

  constructor({ x, y }: Vec) {
    this.points = [KEPT, DIVE_LENGTH, 0].map((behind) => ({
      x,
      y: y + behind,
      depth: Math.min(behind, 1),
      along: -behind,
    }));
  }

  /** Takes the head to a new place, on its way to a depth. */
  extend(to: Vec, wantedDepth: number): void {
    const last = this.points[this.points.length - 1];
    const step = distance(last, to);
    if (step < MIN_STEP) return;
    this.heading = angleOf(subtract(to, last));
    this.travelled += step;
    const depth = last.depth + clamp(wantedDepth - last.depth, -step / DIVE_LENGTH, step / DIVE_LENGTH);
    this.points.push({ x: to.x, y: to.y, depth, along: this.travelled });
    while (this.points[1].along < this.travelled - KEPT) this.points.shift();
  }

  /** Where the head was when it had travelled this far. */
  at(along: number): PathPoint {
    const { points } = this;
    let [low, high] = [0, points.length - 1];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (points[middle].along < along) low = middle;
      else high = middle;
    }
    const [from, to] = [points[low], points[high]];
    const share = (along - from.along) / (to.along - from.along);
    return {
      x: lerp(from.x, to.x, share),
      y: lerp(from.y, to.y, share),
      depth: lerp(from.depth, to.depth, share),
    };
  }
}
