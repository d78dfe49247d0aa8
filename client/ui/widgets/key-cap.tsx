import type { ComponentChild, JSX } from "preact";
import { type BoundAction, bindings } from "../../input/bindings.ts";
import type { Device } from "../../input/device.ts";
import { PAD_ABILITIES, PAD_TALK } from "../../input/gamepad.ts";
import { KEY_CHOICES, labelOf } from "../../input/keyboard.ts";
import { text } from "../text/text.ts";
import { Icon, type IconName } from "./icon.tsx";

export type Action = keyof typeof text.actions;

interface KeyCapProps {
  action: Action;
  device: Device;
  /** What the action's button shows on a touch screen. */
  icon?: IconName;
}

/** What to press for an action. Nothing, where the device cannot do it. */
export function KeyCap({ action, device, icon }: KeyCapProps): JSX.Element | null {
  const label = { keyboard: keyboardLabel, gamepad: gamepadLabel, touch: touchLabel }[device](action, icon);
  return label ? <kbd>{label}</kbd> : null;
}

/** The keys that make up an action. */
export function partsOf(action: Action): readonly BoundAction[] {
  if (action === "move") return ["up", "left", "down", "right"];
  if (action === "upgrade") return KEY_CHOICES;
  return action === "fire" || action === "menu" ? [] : [action];
}

export function keyLabel(action: BoundAction): string {
  return codeLabel(bindings.value[action]);
}

export function codeLabel(code: string): string {
  return code === "Space" ? text.inputs.space : labelOf(code);
}

function keyboardLabel(action: Action): string {
  if (action === "fire") return text.inputs.mouse;
  return action === "menu" ? "Esc" : partsOf(action).map(keyLabel).join(" ");
}

function gamepadLabel(action: Action): string {
  return {
    move: text.inputs.leftStick,
    fire: text.inputs.rightStick,
    dash: PAD_ABILITIES.dash[0],
    skill: PAD_ABILITIES.skill[0],
    ultimate: PAD_ABILITIES.ultimate[0],
    upgrade: "← ↑ →",
    overview: "↓",
    ...PAD_TALK,
    chat: "",
    scoreboard: "Back",
    menu: "Start",
  }[action];
}

function touchLabel(action: Action, icon?: IconName): ComponentChild {
  const { leftThumb, rightThumb, holdMap, tapMap, tap } = text.inputs;
  const labels: Partial<Record<Action, ComponentChild>> = {
    move: leftThumb,
    fire: rightThumb,
    overview: holdMap,
    mark: tapMap,
    phrases: <Icon name="talk" />,
    chat: <Icon name="talk" />,
    scoreboard: <Icon name="scoreboard" />,
    menu: <Icon name="menu" />,
  };
  return labels[action] ?? (icon ? <Icon name={icon} /> : tap);
}
