import type { ComponentChildren, JSX, TargetedEvent } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./button.tsx";

export const JSON_FILES = ".json,application/json";

interface FileButtonProps {
  accept?: string;
  onFile: (file: File) => void;
  children: ComponentChildren;
}

/** Lets the visitor choose a file of their own. */
export function FileButton({ accept, onFile, children }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void => {
    if (input.files?.[0]) onFile(input.files[0]);
    // Or the same file, once mended, could not be chosen again.
    input.value = "";
  };
  return (
    <>
      <Button onClick={() => picker.current?.click()}>{children}</Button>
      <input ref={picker} type="file" accept={accept} hidden onChange={take} />
    </>
  );
}
