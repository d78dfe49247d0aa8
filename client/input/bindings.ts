import { signal } from "@preact/signals";
import { recall, remember } from "../ui/preferences.ts";

/** By physical key, so that every layout has them in the same place. */
const DEFAULT_BINDINGS = {
  up: "KeyW",
  left: "KeyA",
  down: "KeyS",
  right: "KeyD",
  dash: "Space",
  skill: "KeyE",
  ultimate: "KeyQ",
  first: "Digit1",
  second: "Digit2",
  third: "Digit3",
  overview: "KeyR",
  mark: "KeyG",
  phrases: "KeyC",
  chat: "Enter",
  scoreboard: "KeyB",
};
export type BoundAction = keyof typeof DEFAULT_BINDINGS;
type Bindings = Record<BoundAction, string>;

/** These work too, unless they have been bound to something else. */
const SPARE_KEYS: Partial<Bindings> = {
  up: "ArrowUp",
  left: "ArrowLeft",
  down: "ArrowDown",
  right: "ArrowRight",
  first: "Numpad1",
  second: "Numpad2",
  third: "Numpad3",
  chat: "NumpadEnter",
};

/** Keys of the menus, the browser and the system, and those that report a state rather than a press. */
const RESERVED = /^(Escape|Tab|F\d+|(Control|Alt|Meta).*|.*Lock|ContextMenu|Lang\d|Unidentified)$/;

export function isBindable(code: string): boolean {
  return /^\w{1,24}$/.test(code) && !RESERVED.test(code);
}

/** An action that had the key gets this one's old key, so none is ever left without. */
function withKey(bindings: Bindings, action: BoundAction, code: string): Bindings {
  const swapped = Object.entries(bindings).map(([other, key]) => [
    other,
    key === code ? bindings[action] : key,
  ]);
  return { ...Object.fromEntries(swapped), [action]: code };
}

/** Stored as words, such as `dash=ShiftLeft`. One that makes no sense is passed over. */
function recallBindings(): Bindings {
  let recalled = DEFAULT_BINDINGS;
  for (const word of recall("keys")?.split(" ") ?? []) {
    const [action, code = ""] = word.split("=");
    if (Object.hasOwn(recalled, action) && isBindable(code))
      recalled = withKey(recalled, action as BoundAction, code);
  }
  return recalled;
}

export const bindings = signal(recallBindings());

function keep(chosen: Bindings): void {
  bindings.value = chosen;
  remember(
    "keys",
    Object.entries(chosen)
      .map((pair) => pair.join("="))
      .join(" "),
  );
}

export function rebind(action: BoundAction, code: string): void {
  keep(withKey(bindings.value, action, code));
}

export function resetBindings(): void {
  keep(DEFAULT_BINDINGS);
}

export function keysOf(action: BoundAction): string[] {
  const [bound, spare] = [bindings.value[action], SPARE_KEYS[action]];
  return spare && !Object.values(bindings.value).includes(spare) ? [bound, spare] : [bound];
}
