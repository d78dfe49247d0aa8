import "./recorded-note.css";
import type { JSX } from "preact";
import { goTo } from "../ui/routes.ts";
import { Button } from "../ui/widgets/button.tsx";
import { words } from "./words.ts";

/** For the title screen. A server that records nothing can still play a visitor's own files. */
export function RecordedNote({ isRecorded }: { isRecorded: boolean }): JSX.Element {
  return (
    <div class="row recorded-note">
      {isRecorded && <span class="note">{words().recorded}</span>}
      <Button class="quiet" icon="play" onClick={() => goTo("/replay")}>
        {words().replays}
      </Button>
    </div>
  );
}
