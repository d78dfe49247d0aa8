import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type BoundAction, isBindable, rebind, resetBindings } from "../../input/bindings.ts";
import { DEVICES } from "../../input/device.ts";
import { keyName } from "../../input/keyboard.ts";
import { text } from "../text/text.ts";
import { Button } from "../widgets/button.tsx";
import { type Action, KeyCap, keyLabel, partsOf } from "../widgets/key-cap.tsx";

/** The key that is being chosen, and whether the last one tried was refused. */
type Rebinding = { action: BoundAction; wasRefused: boolean } | null;

/** Every control on every device. Each key is a button that rebinds it. */
export function ControlsTable(): JSX.Element {
  const [rebinding, setRebinding] = useState<Rebinding>(null);
  useLayoutEffect(() => {
    if (!rebinding) return;
    const take = (event: KeyboardEvent): void => {
      if (event.key === "Tab") return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if (event.repeat) return;
      // Or else Space would press the button again as it lifts.
      addEventListener("keyup", (lift) => lift.preventDefault(), { once: true });
      const isFree = isBindable(event.code) && keyName(event) === event.code;
      if (isFree) rebind(rebinding.action, event.code);
      setRebinding(isFree || event.key === "Escape" ? null : { ...rebinding, wasRefused: true });
    };
    addEventListener("keydown", take, { capture: true });
    return () => removeEventListener("keydown", take, { capture: true });
  }, [rebinding]);

  const keyButton = (action: Action, part: BoundAction): JSX.Element => (
    <Button
      key={part}
      class="key"
      aria-label={`${text.actions[action]}: ${keyLabel(part)}`}
      aria-pressed={rebinding?.action === part}
      onClick={({ currentTarget }) => {
        // Safari gives a clicked button no focus, and so no blur.
        currentTarget.focus();
        setRebinding(rebinding?.action === part ? null : { action: part, wasRefused: false });
      }}
      onBlur={() => setRebinding(null)}
    >
      {keyLabel(part)}
    </Button>
  );
  return (
    <>
      <table>
        <thead>
          <tr>
            <td />
            {DEVICES.map((device) => (
              <th key={device} class="caption" scope="col">
                {text.devices[device]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(Object.keys(text.actions) as Action[]).map((action) => (
            <tr key={action}>
              <th scope="row">{text.actions[action]}</th>
              {DEVICES.map((device) => (
                <td key={device}>
                  {device === "keyboard" && partsOf(action).length > 0 ? (
                    <div class="row">{partsOf(action).map((part) => keyButton(action, part))}</div>
                  ) : (
                    <KeyCap action={action} device={device} />
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <footer>
        <p class="note" role="status" data-urgent={!!rebinding || undefined}>
          {text.settings[!rebinding ? "rebindHint" : rebinding.wasRefused ? "keyReserved" : "pressKey"]}
        </p>
        <Button onClick={resetBindings}>{text.settings.resetKeys}</Button>
      </footer>
    </>
  );
}
