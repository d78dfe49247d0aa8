import type { Lab } from "./lab.ts";

type Command = (lab: Lab) => void;

/** By physical key. */
const PLAIN_KEYS: Record<string, Command | undefined> = {
  Space: (lab) => lab.run.togglePlay(),
  Period: (lab) => lab.run.step(),
  KeyR: (lab) => lab.run.restart(),
  KeyF: (lab) => lab.fitView(),
};

/** Keys work whichever control was used last. Only one reached with Tab keeps Space, to be pressed by it. */
export function listenForShortcuts(lab: Lab, signal: AbortSignal): void {
  let focusIsByTab = false;

  function commandFor(
    { code, key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent,
    focused: HTMLElement,
  ): Command | undefined {
    const isTyping = focused.matches("input[type=number]");
    if (altKey) return undefined;
    if (ctrlKey || metaKey) return isTyping ? undefined : historyCommand(key.toLowerCase(), shiftKey);
    if (code === "Period" && isTyping) return undefined;
    if (code === "Space" && focusIsByTab && focused.matches("button, select, [type=checkbox]"))
      return undefined;
    return PLAIN_KEYS[code];
  }

  function press(event: KeyboardEvent): void {
    if (event.key === "Tab") focusIsByTab = true;
    const focused = event.target as HTMLElement;
    const command = commandFor(event, focused);
    if (!command) return;
    event.preventDefault();
    // This enters a number that was being typed, and keeps the key's release from pressing a button.
    if (!focusIsByTab || focused.matches("input[type=number]")) focused.blur();
    if (!event.repeat || event.code !== "Space") command(lab);
  }

  const notePointer = (): void => {
    focusIsByTab = false;
  };
  addEventListener("keydown", press, { signal });
  addEventListener("pointerdown", notePointer, { signal });
}

function historyCommand(letter: string, shifted: boolean): Command | undefined {
  if (letter === "y" || (letter === "z" && shifted)) return (lab) => lab.editor.redo();
  return letter === "z" ? (lab) => lab.editor.undo() : undefined;
}
