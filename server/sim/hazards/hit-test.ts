import type { HazardPart } from "@nexusfall/shared/content/hazard-kind";
import { distanceToSegment } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import { distance, lerpVec, scale, subtract, ZERO } from "@nexusfall/shared/math/vec";
import type { Hazard } from "@nexusfall/shared/motion/hazards";
import { shapeOf } from "@nexusfall/shared/motion/hazards";

/** A body's straight run from one place and time to another: a hero's last step, or one that a bot is weighing. */
export interface TimedStep {
  from: Vec;
  to: Vec;
  startTime: number;
  endTime: number;
}

export interface Hit {
  part: HazardPart;
  /** Which of the part's centres touched, and where that was as the step began. */
  place: number;
  centre: Vec;
  damage: number;
  /** The velocity that it gives the body, if it gives one. */
  knock: Vec | null;
}

/** The one hit test: the first part of a hazard that touches a body of this radius during its step, or comes within `margin` of it. */
export function hitBy(hazard: Hazard, step: TimedStep, radius: number, margin = 0): Hit | null {
  for (const part of hazard.kind.parts) {
    const shape = shapeOf(part);
    const during = clip(step, ...shape.span(hazard, part));
    if (!during) continue;
    const { from, to, startTime, endTime } = during;
    const reach = shape.reach(part, radius) + margin;
    const minGap = shape.minGap?.(hazard, part, to, startTime, endTime) ?? 0;
    if (minGap > reach + distance(from, to)) continue;
    const ends = shape.centres(hazard, part, endTime);
    // Seen from the body, a disc's path is one segment, so nothing is too fast to be caught.
    const touches = (start: Vec, index: number): boolean =>
      distanceToSegment(ZERO, subtract(start, from), subtract(ends[index], to)) < reach;
    const starts = shape.centres(hazard, part, startTime);
    const place = starts.findIndex(touches);
    if (place < 0) continue;
    return {
      part,
      place,
      centre: starts[place],
      damage: part.damage,
      knock: part.knockSpeed > 0 ? scale(shape.push(hazard, to), part.knockSpeed) : null,
    };
  }
  return null;
}

/** The part of a step between two times. */
function clip(step: TimedStep, earliest: number, latest: number): TimedStep | null {
  if (latest < step.startTime || earliest > step.endTime) return null;
  // An instant that falls between two steps belongs to the first.
  if (earliest === latest && latest === step.startTime) return null;
  if (earliest <= step.startTime && latest >= step.endTime) return step;
  const startTime = Math.max(step.startTime, earliest);
  const endTime = Math.min(step.endTime, latest);
  const at = (time: number): Vec =>
    lerpVec(step.from, step.to, (time - step.startTime) / (step.endTime - step.startTime));
  return { from: at(startTime), to: at(endTime), startTime, endTime };
}
