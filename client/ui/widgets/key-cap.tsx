import type { ComponentChild, JSX } from "preact";
import type { Device } from "../../input/device.ts";
import { PAD_ABILITIES } from "../../input/gamepad.ts";
import { letterOf } from "../../input/keyboard.ts";
import { text } from "../text/text.ts";
import { Icon, type IconName } from "./icon.tsx";

export type Action = keyof typeof text.actions;

interface KeyCapProps {
  action: Action;
  device: Device;
  /** What the action's button shows on a touch screen. */
  icon?: IconName;
}

/** What to press for an action. */
export function KeyCap(props: KeyCapProps): JSX.Element {
  return <kbd>{capLabel(props)}</kbd>;
}

function capLabel({ action, device, icon }: KeyCapProps): ComponentChild {
  const { inputs } = text;
  if (action === "move") {
    const letters = (["up", "left", "down", "right"] as const).map(letterOf).join(" ");
    return { keyboard: letters, gamepad: inputs.leftStick, touch: inputs.leftThumb }[device];
  }
  if (action === "fire")
    return { keyboard: inputs.mouse, gamepad: inputs.rightStick, touch: inputs.rightThumb }[device];
  if (action === "upgrade") return { keyboard: "1 2 3", gamepad: "← ↑ →", touch: inputs.tap }[device];
  if (action === "overview")
    return { keyboard: letterOf(action), gamepad: "↓", touch: inputs.holdMap }[device];
  if (device === "touch") return icon ? <Icon name={icon} /> : inputs.tap;
  if (device === "gamepad") return PAD_ABILITIES[action][0];
  return action === "dash" ? inputs.space : letterOf(action);
}
