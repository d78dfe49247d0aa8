import { effect, signal } from "@preact/signals";

export const DEVICES = ["keyboard", "gamepad", "touch"] as const;
export type Device = (typeof DEVICES)[number];

/** What the person used last. Hints and key caps follow it, and so does CSS, by `data-device`. */
export const device = signal<Device>("keyboard");

export function trackDevice(): void {
  const use = (used: Device): void => {
    device.value = used;
  };
  if (matchMedia("(pointer: coarse)").matches) use("touch");
  const notePointer = (event: PointerEvent): void =>
    use(event.pointerType === "mouse" ? "keyboard" : "touch");
  addEventListener("pointerdown", notePointer, { capture: true });
  addEventListener("keydown", (event) => isTyping(event) || use("keyboard"), { capture: true });
  effect(() => {
    document.documentElement.dataset.device = device.value;
  });
}

export function isTyping(event: KeyboardEvent): boolean {
  return event.target instanceof HTMLInputElement && event.target.type === "text";
}

/** The key is an input method's. Safari ends the composition before its last key, which only code 229 then tells. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}
