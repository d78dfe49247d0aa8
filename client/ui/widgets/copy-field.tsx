import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../text/text.ts";
import { Button } from "./button.tsx";
import { Captioned } from "./captioned.tsx";
import { copyText } from "./copy-text.ts";

export function CopyField({ label, link }: { label: string; link: string }): JSX.Element {
  const [copiedLink, setCopiedLink] = useState("");
  return (
    <Captioned caption={label}>
      <div class="row copy-field">
        <input type="text" readOnly value={link} aria-label={label} tabIndex={-1} />
        <Button icon="link" onClick={() => copyText(link) && setCopiedLink(link)}>
          {copiedLink === link ? text.copied : text.copy}
        </Button>
      </div>
    </Captioned>
  );
}
