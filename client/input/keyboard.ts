import { normalize, type Vec } from "@nexusfall/shared/math/vec";
import { Buttons, onFocusLost } from "./buttons.ts";
import { isTyping } from "./device.ts";

/** By physical key, so that every layout has them in the same place. Only the zoom goes by the sign on the key. */
const KEYS = {
  up: ["KeyW", "ArrowUp"],
  left: ["KeyA", "ArrowLeft"],
  down: ["KeyS", "ArrowDown"],
  right: ["KeyD", "ArrowRight"],
  dash: ["Space"],
  skill: ["KeyE"],
  ultimate: ["KeyQ"],
  overview: ["KeyR"],
  first: ["Digit1", "Numpad1"],
  second: ["Digit2", "Numpad2"],
  third: ["Digit3", "Numpad3"],
  zoomIn: ["+", "="],
  zoomOut: ["-", "_"],
} as const;
type KeyAction = keyof typeof KEYS;

/** By place in an offer of upgrades. */
export const KEY_CHOICES = ["first", "second", "third"] as const;

const SIGNS: readonly string[] = [...KEYS.zoomIn, ...KEYS.zoomOut];

/** The sign that a key types if that is a zoom key's, and otherwise its position. */
export function keyName({ key, code }: KeyboardEvent): string {
  return SIGNS.includes(key) ? key : code;
}

export class Keyboard {
  private readonly keys = new Buttons<string>();
  /** By position. A key lifts under the name that it went down with, whatever Shift has done meanwhile. */
  private readonly names = new Map<string, string>();

  constructor(signal: AbortSignal) {
    const press = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
      const name = (event.repeat && this.names.get(event.code)) || keyName(event);
      this.names.set(event.code, name);
      this.keys.press(name);
    };
    // macOS reports no key as lifted while Command is down.
    const lift = (event: KeyboardEvent): void =>
      event.key === "Meta"
        ? this.keys.releaseAll()
        : this.keys.release(this.names.get(event.code) ?? event.code);
    addEventListener("keydown", press, { signal });
    addEventListener("keyup", lift, { signal });
    onFocusLost(signal, () => this.keys.releaseAll());
  }

  isDown(action: KeyAction): boolean {
    return KEYS[action].some((name) => this.keys.isDown(name));
  }

  wasPressed(action: KeyAction): boolean {
    return KEYS[action].some((name) => this.keys.wasPressed(name));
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
