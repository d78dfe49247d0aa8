import { normalize, type Vec } from "@nexusfall/shared/math/vec";
import { type BoundAction, keysOf } from "./bindings.ts";
import { Buttons, onFocusLost } from "./buttons.ts";
import { isTyping } from "./device.ts";

/** The zoom alone goes by the sign on the key. */
const ZOOM_SIGNS = { zoomIn: ["+", "="], zoomOut: ["-", "_"] };
type KeyAction = BoundAction | keyof typeof ZOOM_SIGNS;

function namesOf(action: KeyAction): string[] {
  return action === "zoomIn" || action === "zoomOut" ? ZOOM_SIGNS[action] : keysOf(action);
}

/** By place in an offer of upgrades. */
export const KEY_CHOICES = ["first", "second", "third"] as const;

const SIGNS = Object.values(ZOOM_SIGNS).flat();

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
    return namesOf(action).some((name) => this.keys.isDown(name));
  }

  wasPressed(action: KeyAction): boolean {
    return namesOf(action).some((name) => this.keys.wasPressed(name));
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

// biome-ignore format: a table
const SIGN_CAPS: Record<string, string> = {
  ArrowUp: "↑", ArrowLeft: "←", ArrowDown: "↓", ArrowRight: "→", ShiftLeft: "⇧ L", ShiftRight: "⇧ R",
  Backquote: "`", BracketLeft: "[", BracketRight: "]", Backslash: "\\", Semicolon: ";", Quote: "'",
  Comma: ",", Period: ".", Slash: "/",
};

/** What is printed on a key: "Z" for `KeyW` on an AZERTY keyboard. */
export function labelOf(code: string): string {
  // AZERTY's digits are shifted, and the layout gives what lies under them.
  if (code.startsWith("Digit")) return code.slice(-1);
  return (
    layout?.get(code)?.toUpperCase() ?? SIGN_CAPS[code] ?? code.replace("Key", "").replace("Numpad", "Num ")
  );
}
