import { add, clampLength, length, scale, subtract, type Vec, ZERO } from "@nexusfall/shared/math/vec";

/** In pixels. */
const REACH = 44;
const DEAD_ZONE = 6;

/** A stick that appears under a thumb, and trails after a thumb that slides too far. */
export class ThumbStick {
  readonly element: HTMLElement = document.createElement("div");
  pointerId: number | null = null;
  private centre: Vec = ZERO;
  private offset: Vec = ZERO;

  constructor(side: "left" | "right") {
    this.element.className = `stick ${side}`;
  }

  /** At most 1 long. */
  get tilt(): Vec {
    return length(this.offset) > DEAD_ZONE ? clampLength(scale(this.offset, 1.5 / REACH), 1) : ZERO;
  }

  grab(pointerId: number, thumb: Vec): void {
    this.pointerId = pointerId;
    this.centre = thumb;
    this.element.classList.add("held");
    this.drag(thumb);
  }

  drag(thumb: Vec): void {
    this.offset = clampLength(subtract(thumb, this.centre), REACH);
    this.centre = add(thumb, scale(this.offset, -1));
    this.element.style.translate = `${this.centre.x}px ${this.centre.y}px`;
    this.element.style.setProperty("--knob", `${this.offset.x}px ${this.offset.y}px`);
  }

  release(): void {
    this.pointerId = null;
    this.offset = ZERO;
    this.element.classList.remove("held");
    this.element.removeAttribute("style");
  }
}
