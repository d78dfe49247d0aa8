import type { JSX } from "preact";
import { text } from "../ui/text/text.ts";
import { Dialog } from "../ui/widgets/dialog.tsx";
import { Icon } from "../ui/widgets/icon.tsx";
import { codeLabel } from "../ui/widgets/key-cap.tsx";
import { COMMANDS, type CommandName } from "./remote.ts";
import { words } from "./words.ts";

const PAD_ARROWS: Record<string, string> = { Left: "←", Right: "→", Up: "↑", Down: "↓" };
/** What skips while it plays steps while it is paused. */
const PAD_WHILE_PAUSED: Partial<Record<CommandName, string>> = { stepBack: "←", stepOn: "→" };

export function HelpDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog class="replay-help" title={text.settings.controls} onClose={onClose}>
      <table>
        <thead>
          <tr>
            <td />
            <th class="caption">{text.devices.keyboard}</th>
            <th class="caption">{text.devices.gamepad}</th>
          </tr>
        </thead>
        <tbody>
          {(Object.keys(COMMANDS) as CommandName[]).map((name) => {
            const command = COMMANDS[name];
            const [key] = command.keys;
            const pad = "pad" in command ? (PAD_ARROWS[command.pad] ?? command.pad) : PAD_WHILE_PAUSED[name];
            return (
              <tr key={name}>
                <th scope="row">{words().commands[name]}</th>
                <td>
                  <kbd>{codeLabel(key)}</kbd>
                </td>
                <td>
                  {name in PAD_WHILE_PAUSED && <Icon name="pause" />}
                  {pad && <kbd>{pad}</kbd>}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Dialog>
  );
}
