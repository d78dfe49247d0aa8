import { DEVICES, type Device } from "../input/device.ts";
import { PAD_ABILITIES } from "../input/gamepad.ts";
import { letterOf } from "../input/keyboard.ts";
import { el } from "./dom.ts";
import { icon } from "./icons.ts";
import { text } from "./text/text.ts";
import { openDialog } from "./widgets.ts";

export type Action = keyof typeof text.actions;

function capLabel(action: Action, device: Device): string | SVGElement {
  const { inputs } = text;
  if (action === "move") {
    const letters = (["up", "left", "down", "right"] as const).map(letterOf).join(" ");
    return { keyboard: letters, gamepad: inputs.leftStick, touch: inputs.leftThumb }[device];
  }
  if (action === "fire")
    return { keyboard: inputs.mouse, gamepad: inputs.rightStick, touch: inputs.rightThumb }[device];
  if (device === "touch") return icon(action);
  if (device === "gamepad") return PAD_ABILITIES[action][0];
  return action === "dash" ? inputs.space : letterOf(action);
}

/** What to press for an action. */
export function keyCap(action: Action, device: Device): HTMLElement {
  return el("kbd", capLabel(action, device));
}

export function openControls(): void {
  const row = (action: Action): HTMLElement =>
    el(
      "tr",
      el("th", { scope: "row" }, text.actions[action]),
      ...DEVICES.map((device) => el("td", keyCap(action, device))),
    );
  openDialog(
    "controls",
    () => text.controls,
    () => [
      el(
        "table",
        el("thead", el("tr", el("td"), ...DEVICES.map((device) => el("th.caption", text.devices[device])))),
        el("tbody", ...(Object.keys(text.actions) as Action[]).map(row)),
      ),
    ],
  );
}
