import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { device } from "../../input/device.ts";
import { replayPath } from "../routes.ts";
import { text } from "../text/text.ts";
import { IconButton } from "../widgets/button.tsx";
import { copyText } from "../widgets/copy-text.ts";
import { outcomeOf, settingOf } from "./describe-record.ts";
import type { MatchRecord } from "./match-record.ts";

interface ShareButtonProps {
  record: MatchRecord;
  /** Makes of a path a link that others can open. */
  linkTo: (path: string) => string;
}

/** Hands a result and its replay's link to a phone's share sheet, or else copies them. */
export function ShareButton({ record, linkTo }: ShareButtonProps): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  const share = (): void => {
    const summary = `Nexusfall: ${outcomeOf(record)}\n${settingOf(record)} · ${text.records.grade(record.grade)}`;
    const url = linkTo(record.replay ? replayPath(record.replay) : "/");
    // It is rejected when the sheet is dismissed.
    if (navigator.share && device.value === "touch") navigator.share({ text: summary, url }).catch(() => {});
    else setCopied(copyText(`${summary}\n${url}`));
  };
  return (
    <span class="row share">
      <span class="note" role="status">
        {isCopied && text.copied}
      </span>
      <IconButton
        icon={isCopied ? "check" : "share"}
        label={text.records.share}
        onClick={share}
        onBlur={() => setCopied(false)}
      />
    </span>
  );
}
