import { normalize, type Vec } from "@nexusfall/shared/math/vec";
import { Buttons, onFocusLost } from "./buttons.ts";
import { isTyping } from "./device.ts";

/** By physical key, so that every layout has them in the same place. */
const KEYS = {
  up: ["KeyW", "ArrowUp"],
  left: ["KeyA", "ArrowLeft"],
  down: ["KeyS", "ArrowDown"],
  right: ["KeyD", "ArrowRight"],
  dash: ["Space"],
  banner: ["KeyE"],
  summon: ["KeyQ"],
  zoomIn: ["Equal", "NumpadAdd"],
  zoomOut: ["Minus", "NumpadSubtract"],
} as const;
type KeyAction = keyof typeof KEYS;

export class Keyboard {
  private readonly keys = new Buttons<string>();

  constructor(signal: AbortSignal) {
    const press = (event: KeyboardEvent): void => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && !isTyping(event)) this.keys.press(event.code);
    };
    // macOS reports no key as lifted while Command is down.
    const lift = (event: KeyboardEvent): void =>
      event.key === "Meta" ? this.keys.releaseAll() : this.keys.release(event.code);
    addEventListener("keydown", press, { signal });
    addEventListener("keyup", lift, { signal });
    onFocusLost(signal, () => this.keys.releaseAll());
  }

  isDown(action: KeyAction): boolean {
    return KEYS[action].some((code) => this.keys.isDown(code));
  }

  /** -1, 0 or 1. */
  axis(negative: KeyAction, positive: KeyAction): number {
    return Number(this.isDown(positive)) - Number(this.isDown(negative));
  }

  get direction(): Vec {
    return normalize({ x: this.axis("left", "right"), y: this.axis("up", "down") });
  }

  endFrame(): void {
    this.keys.endFrame();
  }
}

interface KeyboardWithLayout {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

let layout: Map<string, string> | undefined;
// Only Chromium tells the layout, and not inside a frame. Elsewhere the caps are QWERTY's.
(navigator as KeyboardWithLayout).keyboard?.getLayoutMap().then(
  (map) => {
    layout = map;
  },
  () => {},
);

/** The letter printed on an action's key: "Z" for `up` on an AZERTY keyboard. */
export function letterOf(action: KeyAction): string {
  const [code] = KEYS[action];
  return (layout?.get(code) ?? code.replace("Key", "")).toUpperCase();
}
