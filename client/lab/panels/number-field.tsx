import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface NumberFieldProps {
  label: string;
  value: number | undefined;
  onChange: (value: number) => void;
  /** Without it, a field that is left empty goes back to its value. */
  onClear?: () => void;
  /** What an empty field means. */
  placeholder?: string;
}

/** The server judges the number, as it does a file. */
export function NumberField({ label, value, onChange, onClear, placeholder }: NumberFieldProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const showValue = (): void => {
    if (field.current) field.current.value = String(value ?? "");
  };
  // With a `value` prop, every render would wipe what is being typed.
  useLayoutEffect(showValue, [value]);
  return (
    <label class="stack note">
      {label}
      <input
        ref={field}
        type="number"
        placeholder={placeholder}
        onChange={({ currentTarget: { valueAsNumber } }) =>
          Number.isNaN(valueAsNumber) ? (onClear ?? showValue)() : onChange(valueAsNumber)
        }
        onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
      />
    </label>
  );
}
