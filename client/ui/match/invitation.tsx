import "./invitation.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../text/text.ts";
import { Button } from "../widgets/button.tsx";
import { CopyField } from "../widgets/copy-field.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { QrCode } from "../widgets/qr-code.tsx";
import type { ShareLinks } from "./share-links.ts";

/** The link to send to friends, and its QR code, which a press enlarges. */
export function Invitation({ links }: { links: ShareLinks }): JSX.Element {
  const [isEnlarged, setEnlarged] = useState(false);
  const code = (): JSX.Element => <QrCode content={links.invitation} label={text.qrCode} />;
  return (
    <div class="invitation">
      <CopyField label={text.invite} link={links.invitation} />
      {links.reach.value === "thisComputer" && <p class="note">{text.localLink}</p>}
      {links.reach.value === "others" && (
        <Button class="qr-button" title={text.scanToJoin} onClick={() => setEnlarged(true)}>
          {code()}
        </Button>
      )}
      {isEnlarged && (
        <Dialog class="qr-dialog" title={text.scanToJoin} onClose={() => setEnlarged(false)}>
          {code()}
        </Dialog>
      )}
    </div>
  );
}
