import type { AbilitySlot } from "@nexusfall/shared/content/heroes/abilities";
import { length, type Vec } from "@nexusfall/shared/math/vec";
import { Buttons, onFocusLost } from "./buttons.ts";
import { ThumbStick } from "./thumb-stick.ts";

export const ABILITY_BUTTONS = ["dash", "skill", "ultimate"] as const;
export type AbilityButton = (typeof ABILITY_BUTTONS)[number];

export function pointOf(event: MouseEvent): Vec {
  return { x: event.clientX, y: event.clientY };
}

/** The left half of the screen moves, and the right half aims and fires. A drag from an ability's button aims that. */
export class TouchControls {
  readonly move = new ThumbStick();
  readonly aim = new ThumbStick();
  readonly buttons = new Buttons<AbilityButton | "fire" | "overview">();
  /** The ability that a thumb is aiming. It lasts through the frame in which the thumb lifts. */
  cast: { slot: AbilitySlot; pull: Vec | null } | null = null;
  private readonly castStick = new ThumbStick();

  constructor(playfield: HTMLElement, signal: AbortSignal) {
    const sticks = [this.move, this.aim, this.castStick];
    const stickOf = (event: PointerEvent): ThumbStick | undefined =>
      sticks.find((stick) => stick.pointerId === event.pointerId);
    const drag = (event: PointerEvent): void => {
      stickOf(event)?.drag(pointOf(event));
      if (this.cast && stickOf(event) === this.castStick)
        this.cast.pull = length(this.castStick.tilt) > 0 ? this.castStick.pull : null;
    };
    const lift = (event: PointerEvent): void => {
      if (this.cast && stickOf(event) === this.castStick) this.tap(this.cast.slot);
      stickOf(event)?.release();
    };
    playfield.addEventListener("pointerdown", (event) => this.grab(event), { signal });
    addEventListener("pointermove", drag, { signal });
    addEventListener("pointerup", lift, { signal });
    addEventListener("pointercancel", (event) => stickOf(event)?.release(), { signal });
    onFocusLost(signal, () => {
      for (const stick of sticks) stick.release();
      this.buttons.releaseAll();
    });
  }

  /** Down for one frame. */
  tap(name: AbilityButton | "fire"): void {
    this.buttons.press(name);
    this.buttons.release(name);
  }

  /** The ability is used when this thumb lifts. */
  beginCast(slot: AbilitySlot, event: PointerEvent): void {
    this.cast = { slot, pull: null };
    this.castStick.release();
    this.castStick.grab(event.pointerId, pointOf(event));
  }

  endFrame(): void {
    this.buttons.endFrame();
    if (this.castStick.pointerId === null) this.cast = null;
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
