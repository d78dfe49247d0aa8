import type { JSX } from "preact";
import { pointOf } from "../../input/touch.ts";
import type { Match } from "../match/match.ts";
import { text } from "../text/text.ts";
import { Icon } from "../widgets/icon.tsx";
import { ChatField } from "./chat-field.tsx";
import { FieldSigns } from "./field-signs.tsx";
import { Wheel } from "./wheel.tsx";

/** All of talking that lies over the field. */
export function BattleTalk({ match }: { match: Match }): JSX.Element {
  const { talk, talkControls } = match;
  const showing = talkControls.showing.value;
  return (
    <>
      <FieldSigns match={match} />
      {showing === "wheel" && <Wheel match={match} />}
      {showing === "chat" && <ChatField talk={talk} onDone={() => talkControls.close()} />}
      {showing === "marking" && (
        <div
          class="marking"
          onPointerDown={(event) => {
            event.preventDefault();
            talk.mark(talkControls.placeAt(pointOf(event)));
            talkControls.close();
          }}
        >
          <p class="hint">
            <Icon name="mark" />
            {text.talk.choosePlace}
          </p>
        </div>
      )}
    </>
  );
}
