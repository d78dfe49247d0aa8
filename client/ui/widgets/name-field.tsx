import { MAX_NAME_LENGTH } from "@nexusfall/shared/protocol/matchmaking";
import type { JSX, TargetedEvent } from "preact";
import { isComposing } from "../../input/device.ts";
import { recall, remember } from "../preferences.ts";
import { text } from "../text/text.ts";
import { limitLength } from "./limit-length.ts";

/** A character may be built of many code units, but not of a tower of accents. */
const MAX_CODE_UNITS = 10 * MAX_NAME_LENGTH;

interface NameFieldProps {
  /** Called when an edit is finished, by Enter or by leaving the field. */
  onChange?: (name: string) => void;
  onEnter?: () => void;
}

/** The player's name, which the browser remembers as it is typed. */
export function NameField({ onChange, onEnter }: NameFieldProps): JSX.Element {
  return (
    <input
      type="text"
      defaultValue={recall("name") ?? ""}
      maxLength={MAX_CODE_UNITS}
      placeholder={text.yourName}
      aria-label={text.yourName}
      autocomplete="nickname"
      spellcheck={false}
      onInput={limitAndRemember}
      onCompositionEnd={limitAndRemember}
      onChange={({ currentTarget }) => onChange?.(currentTarget.value.trim())}
      onKeyDown={(event) => event.key === "Enter" && !isComposing(event) && onEnter?.()}
    />
  );
}

function limitAndRemember(event: TargetedEvent<HTMLInputElement>): void {
  if (limitLength(event, MAX_NAME_LENGTH)) remember("name", event.currentTarget.value.trim());
}
