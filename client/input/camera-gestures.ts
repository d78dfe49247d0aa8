import { add, distance, scale, subtract, type Vec } from "@nexusfall/shared/math/vec";
import type { Camera } from "../render/camera.ts";
import { onFocusLost } from "./buttons.ts";
import { pointOf } from "./touch.ts";

/** Pixels that a press may wander before it is a drag. */
const DRAG_THRESHOLD = 5;
const PIXELS_PER_WHEEL_LINE = 30;
const WHEEL_PIXELS_TO_DOUBLE = 450;

/** Drag to pan, and scroll or pinch to zoom, while `enabled`. */
export function steerByGestures(
  surface: HTMLElement,
  camera: Camera,
  signal: AbortSignal,
  enabled: () => boolean,
): void {
  const pointers = new Map<number, Vec>();
  let dragging = false;

  function pointOn(event: MouseEvent): Vec {
    return subtract(pointOf(event), surface.getBoundingClientRect());
  }

  function press(event: PointerEvent): void {
    if (pointers.size === 0) dragging = false;
    pointers.set(event.pointerId, pointOn(event));
  }

  function drag(event: PointerEvent): void {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = pointOn(event);
    if (!dragging && distance(from, to) < DRAG_THRESHOLD) return;
    dragging = true;
    // Noted even while disabled, so that a pinch which takes over starts from where the fingers are.
    pointers.set(event.pointerId, to);
    if (!enabled()) return;
    const other = [...pointers.values()].find((point) => point !== to);
    if (other) pinch(from, to, other);
    else camera.panBy(subtract(to, from));
  }

  /** One finger has moved. A free camera also follows the point midway between the two. */
  function pinch(from: Vec, to: Vec, other: Vec): void {
    if (camera.mode.kind === "free") camera.panBy(scale(subtract(to, from), 0.5));
    camera.zoomAt(scale(add(to, other), 0.5), (distance(to, other) + 1) / (distance(from, other) + 1));
  }

  function scroll(event: WheelEvent): void {
    event.preventDefault();
    const pixels =
      event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    if (enabled()) camera.zoomAt(pointOn(event), 2 ** (-pixels / WHEEL_PIXELS_TO_DOUBLE));
  }

  const lift = (event: PointerEvent): boolean => pointers.delete(event.pointerId);
  surface.addEventListener("pointerdown", press, { signal });
  surface.addEventListener("wheel", scroll, { signal, passive: false });
  addEventListener("pointermove", drag, { signal });
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", lift, { signal });
  onFocusLost(signal, () => pointers.clear());
}
