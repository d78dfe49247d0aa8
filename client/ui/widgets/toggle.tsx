import type { JSX } from "preact";
import { Button } from "./button.tsx";

interface ToggleProps {
  label: string;
  note?: string;
  isOn: boolean;
  onToggle: () => void;
}

export function Toggle({ label, note, isOn, onToggle }: ToggleProps): JSX.Element {
  return (
    <Button class="toggle" icon="check" aria-pressed={isOn} onClick={onToggle}>
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
    </Button>
  );
}
