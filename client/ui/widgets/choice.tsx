import type { ComponentChildren, JSX } from "preact";
import { Button } from "./button.tsx";

interface ChoiceProps<Value> {
  label: string;
  values: readonly Value[];
  current: Value | null;
  onChoose: (value: Value) => void;
  /** What a value's button shows. */
  describe: (value: Value) => ComponentChildren;
  /** A value that is out of reach is dimmed. It can still be pressed, to be told why. */
  isInReach?: (value: Value) => boolean;
}

/** A row of buttons of which one is on. */
export function Choice<Value extends string | number>({
  label,
  values,
  current,
  onChoose,
  describe,
  isInReach = () => true,
}: ChoiceProps<Value>): JSX.Element {
  return (
    <fieldset class="choice" aria-label={label}>
      {values.map((value) => (
        <Button
          key={value}
          aria-pressed={value === current}
          aria-disabled={!isInReach(value)}
          onClick={() => onChoose(value)}
        >
          {describe(value)}
        </Button>
      ))}
    </fieldset>
  );
}
