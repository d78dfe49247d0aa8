import { length, scale, type Vec, ZERO } from "@nexusfall/shared/math/vec";
import { Buttons } from "./buttons.ts";
import { device } from "./device.ts";
import type { AbilityButton } from "./touch.ts";

/** In the order of the standard mapping, by their Xbox names. */
// biome-ignore format: a table
const PAD_BUTTONS = [
  "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "LS", "RS", "Up", "Down", "Left", "Right",
] as const;
type PadButton = (typeof PAD_BUTTONS)[number];

export const PAD_ABILITIES: Record<AbilityButton | "overview", PadButton[]> = {
  dash: ["LB", "RB", "LT"],
  skill: ["X"],
  ultimate: ["Y"],
  overview: ["Down"],
};

export const PAD_TALK = { mark: "A", phrases: "B" } as const;

/** By place in an offer of upgrades. */
export const PAD_CHOICES = ["Left", "Up", "Right"] as const;

const DEAD_ZONE = 0.22;
const FULL_TILT = 0.9;

/** All connected gamepads as one, as of the latest `pollGamepads`. */
export const gamepad = { left: ZERO as Vec, right: ZERO as Vec, buttons: new Buttons<PadButton>() };

let focused = true;

export function trackGamepadFocus(): void {
  for (const type of ["blur", "focus"]) {
    addEventListener(type, () => {
      focused = type === "focus";
    });
  }
}

function tilt(pads: Gamepad[], firstAxis: number): Vec {
  for (const { axes } of pads) {
    const raw = { x: axes[firstAxis] ?? 0, y: axes[firstAxis + 1] ?? 0 };
    const size = length(raw);
    if (size > DEAD_ZONE) return scale(raw, Math.min(1, (size - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE)) / size);
  }
  return ZERO;
}

function connectedPads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // Firefox has none on a plain HTTP page, and a proxy's Permissions-Policy header may forbid them.
    return [];
  }
}

/** Call once a frame, before anything reads `gamepad`. */
export function pollGamepads(): void {
  // Pedals and wheels have no standard mapping, and rest tilted.
  const pads = (focused ? connectedPads() : []).filter((pad): pad is Gamepad => pad?.mapping === "standard");
  gamepad.left = tilt(pads, 0);
  gamepad.right = tilt(pads, 2);
  gamepad.buttons.endFrame();
  PAD_BUTTONS.forEach((name, index) => {
    if (pads.some((pad) => pad.buttons[index]?.pressed)) gamepad.buttons.press(name);
    else gamepad.buttons.release(name);
  });
  const pressed = PAD_BUTTONS.some((name) => gamepad.buttons.wasPressed(name));
  if (pressed || length(gamepad.left) + length(gamepad.right) > 0.3) device.value = "gamepad";
}
