import type { ComponentChild, JSX } from "preact";
import { DEVICES, type Device } from "../input/device.ts";
import { text } from "./text/text.ts";
import { Dialog } from "./widgets/dialog.tsx";
import { Icon } from "./widgets/icon.tsx";
import { type Action, KeyCap } from "./widgets/key-cap.tsx";

const PANEL_KEYS = {
  scoreboard: { keyboard: "Tab", gamepad: "Back" },
  menu: { keyboard: "Esc", gamepad: "Start" },
};

export function ControlsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog class="controls" title={text.controls} onClose={onClose}>
      <table>
        <thead>
          <tr>
            <td />
            {DEVICES.map((device) => (
              <th key={device} class="caption">
                {text.devices[device]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(Object.keys(text.actions) as Action[]).map((action) => (
            <Row
              key={action}
              label={text.actions[action]}
              cap={(device) => <KeyCap action={action} device={device} />}
            />
          ))}
          {(["scoreboard", "menu"] as const).map((panel) => (
            <Row
              key={panel}
              label={text[panel]}
              cap={(device) => (
                <kbd>{device === "touch" ? <Icon name={panel} /> : PANEL_KEYS[panel][device]}</kbd>
              )}
            />
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}

function Row({ label, cap }: { label: string; cap: (device: Device) => ComponentChild }): JSX.Element {
  return (
    <tr>
      <th scope="row">{label}</th>
      {DEVICES.map((device) => (
        <td key={device}>{cap(device)}</td>
      ))}
    </tr>
  );
}
