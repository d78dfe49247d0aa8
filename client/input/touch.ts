import type { Vec } from "@nexusfall/shared/math/vec";
import { Buttons, onFocusLost } from "./buttons.ts";
import { ThumbStick } from "./thumb-stick.ts";

export const ABILITIES = ["dash", "banner", "summon"] as const;
export type Ability = (typeof ABILITIES)[number];

export function pointOf(event: MouseEvent): Vec {
  return { x: event.clientX, y: event.clientY };
}

/** The left half of the screen moves, and the right half aims and fires. */
export class TouchControls {
  readonly move = new ThumbStick();
  readonly aim = new ThumbStick();
  readonly buttons = new Buttons<Ability | "fire">();

  constructor(playfield: HTMLElement, signal: AbortSignal) {
    const stickOf = (event: PointerEvent): ThumbStick | undefined =>
      [this.move, this.aim].find((stick) => stick.pointerId === event.pointerId);
    playfield.addEventListener("pointerdown", (event) => this.grab(event), { signal });
    addEventListener("pointermove", (event) => stickOf(event)?.drag(pointOf(event)), { signal });
    addEventListener("pointerup", (event) => stickOf(event)?.release(), { signal });
    addEventListener("pointercancel", (event) => stickOf(event)?.release(), { signal });
    onFocusLost(signal, () => {
      this.move.release();
      this.aim.release();
    });
  }

  /** Down for one frame. */
  tap(name: Ability | "fire"): void {
    this.buttons.press(name);
    this.buttons.release(name);
  }

  private grab(event: PointerEvent): void {
    if (event.pointerType === "mouse") return;
    // Or else the browser follows a tap with a mouse press.
    event.preventDefault();
    const stick = event.clientX < innerWidth / 2 ? this.move : this.aim;
    if (stick.pointerId === null) stick.grab(event.pointerId, pointOf(event));
    if (stick === this.aim) this.tap("fire");
  }
}
