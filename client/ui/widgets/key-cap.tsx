import type { ComponentChild, JSX } from "preact";
import type { Device } from "../../input/device.ts";
import { PAD_ABILITIES } from "../../input/gamepad.ts";
import { letterOf } from "../../input/keyboard.ts";
import { text } from "../text/text.ts";
import { Icon } from "./icon.tsx";

export type Action = keyof typeof text.actions;

/** What to press for an action. */
export function KeyCap({ action, device }: { action: Action; device: Device }): JSX.Element {
  return <kbd>{capLabel(action, device)}</kbd>;
}

function capLabel(action: Action, device: Device): ComponentChild {
  const { inputs } = text;
  if (action === "move") {
    const letters = (["up", "left", "down", "right"] as const).map(letterOf).join(" ");
    return { keyboard: letters, gamepad: inputs.leftStick, touch: inputs.leftThumb }[device];
  }
  if (action === "fire")
    return { keyboard: inputs.mouse, gamepad: inputs.rightStick, touch: inputs.rightThumb }[device];
  if (device === "touch") return <Icon name={action} />;
  if (device === "gamepad") return PAD_ABILITIES[action][0];
  return action === "dash" ? inputs.space : letterOf(action);
}
