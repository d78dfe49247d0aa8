import type { ComponentChildren, JSX } from "preact";
import { Button } from "./button.tsx";

interface ChoiceProps<Value> {
  label: string;
  values: readonly Value[];
  current: Value | null;
  onChoose: (value: Value) => void;
  /** What a value's button shows. */
  describe: (value: Value) => ComponentChildren;
}

/** A row of buttons of which one is on. */
export function Choice<Value extends string | number>({
  label,
  values,
  current,
  onChoose,
  describe,
}: ChoiceProps<Value>): JSX.Element {
  return (
    <fieldset class="choice" aria-label={label}>
      {values.map((value) => (
        <Button key={value} aria-pressed={value === current} onClick={() => onChoose(value)}>
          {describe(value)}
        </Button>
      ))}
    </fieldset>
  );
}
