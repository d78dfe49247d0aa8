import type { JSX, TargetedEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { text } from "../text/text.ts";
import { Button } from "./button.tsx";
import { Captioned } from "./captioned.tsx";

export function CopyField({ label, link }: { label: string; link: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copiedLink, setCopiedLink] = useState("");
  const copy = ({ currentTarget: button }: TargetedEvent<HTMLButtonElement>): void => {
    field.current?.select();
    // Unlike `navigator.clipboard`, this works on a plain HTTP page, as on a home network.
    if (document.execCommand("copy")) setCopiedLink(link);
    button.focus();
  };
  return (
    <Captioned caption={label}>
      <div class="row copy-field">
        <input ref={field} type="text" readOnly value={link} aria-label={label} tabIndex={-1} />
        <Button icon="link" onClick={copy}>
          {copiedLink === link ? text.copied : text.copy}
        </Button>
      </div>
    </Captioned>
  );
}
