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
  stage: HTMLElement,
  camera: Camera,
  signal: AbortSignal,
  enabled: () => boolean,
): void {
  const pointers = new Map<number, Vec>();
  let dragging = false;

  function onStage(event: MouseEvent): Vec {
    return subtract(pointOf(event), stage.getBoundingClientRect());
  }

  function press(event: PointerEvent): void {
    if (pointers.size === 0) dragging = false;
    pointers.set(event.pointerId, onStage(event));
  }

  function drag(event: PointerEvent): void {
    const from = pointers.get(event.pointerId);
    if (!from || !enabled()) return;
    const to = onStage(event);
    if (!dragging && distance(from, to) < DRAG_THRESHOLD) return;
    dragging = true;
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((point) => point !== to);
    if (other)
      camera.zoomAt(scale(add(to, other), 0.5), (distance(to, other) + 1) / (distance(from, other) + 1));
    else camera.panBy(subtract(to, from));
  }

  function scroll(event: WheelEvent): void {
    event.preventDefault();
    const pixels =
      event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    if (enabled()) camera.zoomAt(onStage(event), 2 ** (-pixels / WHEEL_PIXELS_TO_DOUBLE));
  }

  const lift = (event: PointerEvent): boolean => pointers.delete(event.pointerId);
  stage.addEventListener("pointerdown", press, { signal });
  stage.addEventListener("wheel", scroll, { signal, passive: false });
  addEventListener("pointermove", drag, { signal });
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", lift, { signal });
  onFocusLost(signal, () => pointers.clear());
}
