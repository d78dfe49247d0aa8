export const DEVICES = ["keyboard", "gamepad", "touch"] as const;
export type Device = (typeof DEVICES)[number];

/** What the person used last. Hints and key caps follow it, and so does CSS, by `data-device`. */
export let device: Device = "keyboard";

export function noteDevice(used: Device): void {
  if (used === device) return;
  device = used;
  document.documentElement.dataset.device = used;
}

export function trackDevice(): void {
  if (matchMedia("(pointer: coarse)").matches) noteDevice("touch");
  const notePointer = (event: PointerEvent): void =>
    noteDevice(event.pointerType === "mouse" ? "keyboard" : "touch");
  addEventListener("pointerdown", notePointer, { capture: true });
  addEventListener("keydown", (event) => isTyping(event) || noteDevice("keyboard"), { capture: true });
}

export function isTyping(event: KeyboardEvent): boolean {
  return event.target instanceof HTMLInputElement && event.target.type === "text";
}
