import type { BossKind } from "../content/bosses/boss-kind.ts";
import type { Circle } from "../math/shapes.ts";
import type { Vec } from "../math/vec.ts";

/** A place on a boss's path. `depth` runs from 0, on the surface, to 1, under the ground. */
export interface PathPoint extends Vec {
  depth: number;
}

export interface BodyPart extends Circle, PathPoint {
  /** It takes double damage. */
  weak: boolean;
}

/** Deeper than this, nothing touches it. */
const BURIED = 0.6;

export function isBuried({ depth }: PathPoint): boolean {
  return depth > BURIED;
}

/** All of a body but its head. `pathAt` gives the place where the head was, some distance ago. */
export function partsAlong({ segments }: BossKind, pathAt: (behind: number) => PathPoint): BodyPart[] {
  return segments.map(({ behind, radius, weak }) => {
    const { x, y, depth } = pathAt(behind);
    return { x, y, radius, depth, weak };
  });
}

/** The head and then the other parts. */
export function wholeBody(boss: PathPoint & { kind: BossKind; parts: readonly BodyPart[] }): BodyPart[] {
  const { x, y, depth, kind, parts } = boss;
  return [{ x, y, radius: kind.radius, depth, weak: false }, ...parts];
}

/** The discs that can be hit, a weak one first: a blow that touches several lands on that. */
export function exposedParts(boss: Parameters<typeof wholeBody>[0]): BodyPart[] {
  return wholeBody(boss)
    .filter((part) => !isBuried(part))
    .sort((a, b) => +b.weak - +a.weak);
}
