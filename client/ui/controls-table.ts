import { DEVICES, type Device } from "../input/device.ts";
import { PAD_ABILITIES } from "../input/gamepad.ts";
import { letterOf } from "../input/keyboard.ts";
import { type Child, el } from "./dom.ts";
import { icon } from "./icons.ts";
import { text } from "./text/text.ts";
import { openDialog } from "./widgets.ts";

type Action = keyof typeof text.actions;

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

function row(label: string, caps: Child[]): HTMLElement {
  return el("tr", el("th", { scope: "row" }, label), ...caps.map((cap) => el("td", el("kbd", cap))));
}

function controlsTable(): HTMLElement {
  const actionRow = (action: Action): HTMLElement =>
    row(
      text.actions[action],
      DEVICES.map((device) => capLabel(action, device)),
    );
  return el(
    "table",
    el("thead", el("tr", el("td"), ...DEVICES.map((device) => el("th.caption", text.devices[device])))),
    el(
      "tbody",
      ...(Object.keys(text.actions) as Action[]).map(actionRow),
      row(text.scoreboard, ["Tab", "Back", icon("scoreboard")]),
      row(text.menu, ["Esc", "Start", icon("menu")]),
    ),
  );
}

export function openControls(): void {
  openDialog(
    "controls",
    () => text.controls,
    () => [controlsTable()],
  );
}
