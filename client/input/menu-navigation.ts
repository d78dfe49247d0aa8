import { dot, type Vec } from "@nexusfall/shared/math/vec";
import { isComposing, isTyping } from "./device.ts";
import { gamepad } from "./gamepad.ts";

const DIRECTIONS = {
  Up: { x: 0, y: -1 },
  Down: { x: 0, y: 1 },
  Left: { x: -1, y: 0 },
  Right: { x: 1, y: 0 },
} satisfies Record<string, Vec>;
type Direction = keyof typeof DIRECTIONS;

const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 140;
const OVERLAP_PIXELS = 4;

/** What the arrows and the gamepad steer through: the top dialog, or else an element marked `data-menu`. */
export function activeMenu(): HTMLElement | null {
  const dialogs = document.querySelectorAll<HTMLElement>("dialog[open]");
  return dialogs[dialogs.length - 1] ?? document.querySelector("[data-menu]");
}

/** How far one box is from another in a direction. Being off to the side costs most; behind is out of reach. */
function travel(from: DOMRect, to: DOMRect, { x, y }: Vec): number {
  const gap = (low: "left" | "top", high: "right" | "bottom", sign: number): number =>
    sign > 0 ? to[low] - from[high] : from[low] - to[high];
  const ahead = x === 0 ? gap("top", "bottom", y) : gap("left", "right", x);
  const [low, high] = x === 0 ? (["left", "right"] as const) : (["top", "bottom"] as const);
  const aside = Math.max(0, gap(low, high, 1), gap(low, high, -1));
  const changeOfRow = x !== 0 && aside > 0 ? innerWidth : 0;
  const tieBreak = Math.abs(to[low] - from[low]) / 100;
  return ahead < -OVERLAP_PIXELS ? Infinity : ahead + 3 * aside + changeOfRow + tieBreak;
}

function moveFocus(menu: HTMLElement, direction: Vec): void {
  const controls = [...menu.querySelectorAll<HTMLElement>("a[href], button:enabled, input:enabled")].filter(
    (control) => control.offsetWidth > 0,
  );
  const current = controls.find((control) => control === document.activeElement);
  if (!current) {
    (controls.find((control) => control.autofocus) ?? controls[0])?.focus();
    return;
  }
  const from = current.getBoundingClientRect();
  const costs = controls.map((control) => travel(from, control.getBoundingClientRect(), direction));
  const least = Math.min(...costs);
  if (least < Infinity) controls[costs.indexOf(least)].focus();
}

function steer(menu: HTMLElement, direction: Vec): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLInputElement && focused.type === "range" && direction.x !== 0) {
    focused.stepUp(direction.x);
    focused.dispatchEvent(new Event("input"));
  } else moveFocus(menu, direction);
}

export function steerMenusByArrowKeys(): void {
  addEventListener("keydown", (event) => {
    const menu = activeMenu();
    const direction: Vec | undefined = DIRECTIONS[event.key.replace("Arrow", "") as Direction];
    // An input method takes the arrows to choose a word.
    if (isComposing(event)) return;
    if (!menu || !direction || event.altKey || event.metaKey || (direction.x !== 0 && isTyping(event)))
      return;
    event.preventDefault();
    steer(menu, direction);
  });
}

let heldDirection: Direction | undefined;
let repeatAtMs = 0;

/** Call once a frame. The pad or left stick moves the focus, A presses, and B closes a dialog. */
export function steerMenusByGamepad(nowMs: number): void {
  const direction = (Object.keys(DIRECTIONS) as Direction[]).find(
    (name) => gamepad.buttons.isDown(name) || dot(gamepad.left, DIRECTIONS[name]) > 0.7,
  );
  const due = direction !== heldDirection || nowMs >= repeatAtMs;
  if (due) repeatAtMs = nowMs + (direction === heldDirection ? REPEAT_MS : FIRST_REPEAT_MS);
  heldDirection = direction;

  const menu = activeMenu();
  if (!menu) return;
  if (direction && due) steer(menu, DIRECTIONS[direction]);
  if (gamepad.buttons.wasPressed("B") && menu instanceof HTMLDialogElement) menu.close();
  if (!gamepad.buttons.wasPressed("A")) return;
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && menu.contains(focused)) focused.click();
  else moveFocus(menu, DIRECTIONS.Down);
}
