import { add, clampLength, length, scale, subtract, type Vec, ZERO } from "@nexusfall/shared/math/vec";
import { signal } from "@preact/signals";

/** In pixels. */
const REACH = 44;
const DEAD_ZONE = 6;

/** A stick that appears under a thumb, and trails after a thumb that slides too far. */
export class ThumbStick {
  /** Where it is on screen, and its knob from there. Null while no thumb holds it. */
  readonly pose = signal<{ centre: Vec; knob: Vec } | null>(null);
  pointerId: number | null = null;

  /** At most 1 long. */
  get tilt(): Vec {
    const knob = this.pose.value?.knob ?? ZERO;
    return length(knob) > DEAD_ZONE ? clampLength(scale(knob, 1.5 / REACH), 1) : ZERO;
  }

  /** The knob's way from the centre, as a share of the farthest. Finer than `tilt`, which is full sooner. */
  get pull(): Vec {
    return scale(this.pose.value?.knob ?? ZERO, 1 / REACH);
  }

  grab(pointerId: number, thumb: Vec): void {
    this.pointerId = pointerId;
    this.drag(thumb);
  }

  drag(thumb: Vec): void {
    const knob = clampLength(subtract(thumb, this.pose.value?.centre ?? thumb), REACH);
    this.pose.value = { centre: add(thumb, scale(knob, -1)), knob };
  }

  release(): void {
    this.pointerId = null;
    this.pose.value = null;
  }
}
