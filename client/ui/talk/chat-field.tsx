import "./chat-field.css";
import { MAX_CHAT_LENGTH } from "@nexusfall/shared/protocol/talk";
import type { JSX, TargetedSubmitEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { device } from "../../input/device.ts";
import { text } from "../text/text.ts";
import { IconButton } from "../widgets/button.tsx";
import { limitLength } from "../widgets/limit-length.ts";
import type { Talk } from "./talk.ts";

/** At three bytes each, a line of these still fits the server's limit on a frame. */
const MAX_CODE_UNITS = 6 * MAX_CHAT_LENGTH;

interface ChatFieldProps {
  talk: Talk;
  /** For a field that is there for one line: it takes the focus, and is done once that is sent or given up. */
  onDone?: () => void;
}

/** A form, since browsers do not submit one on the Enter that an input method takes to finish a word. */
export function ChatField({ talk, onDone }: ChatFieldProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (onDone) field.current?.focus();
  }, []);
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const line = field.current?.value.trim();
    if (line && !talk.say({ text: line })) return;
    event.currentTarget.reset();
    onDone?.();
  };
  return (
    <form class="row chat-field" onSubmit={submit}>
      <input
        ref={field}
        type="text"
        maxLength={MAX_CODE_UNITS}
        placeholder={text.actions.chat}
        aria-label={text.actions.chat}
        autofocus={device.value === "keyboard"}
        autocomplete="off"
        enterkeyhint="send"
        onInput={(event) => limitLength(event, MAX_CHAT_LENGTH)}
        onCompositionEnd={(event) => limitLength(event, MAX_CHAT_LENGTH)}
        // Not when the whole window loses the focus, as to an emoji picker.
        onBlur={({ relatedTarget }) => !relatedTarget && document.hasFocus() && onDone?.()}
      />
      <IconButton
        type="submit"
        icon="send"
        label={text.talk.send}
        onMouseDown={(event) => event.preventDefault()}
      />
    </form>
  );
}
