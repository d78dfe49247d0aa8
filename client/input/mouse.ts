import type { Vec } from "@nexusfall/shared/math/vec";
import { Buttons, onFocusLost } from "./buttons.ts";

export const LEFT_BUTTON = 0;
export const MIDDLE_BUTTON = 1;
export const RIGHT_BUTTON = 2;

export class Mouse {
  readonly buttons = new Buttons<number>();
  /** In the window's pixels. Null until the mouse has moved. */
  position: Vec | null = null;

  constructor(playfield: HTMLElement, signal: AbortSignal) {
    const follow = (event: PointerEvent): void => {
      if (event.pointerType === "mouse") this.position = { x: event.clientX, y: event.clientY };
    };
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerdown", follow, { signal });
    // Pointer events say nothing of a second button that goes down while the first is held.
    playfield.addEventListener("mousedown", (event) => this.buttons.press(event.button), { signal });
    addEventListener("mouseup", (event) => this.buttons.release(event.button), { signal });
    playfield.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    onFocusLost(signal, () => this.buttons.releaseAll());
  }
}
