import "./wheel.css";
import { PHRASES } from "@nexusfall/shared/protocol/talk";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { device } from "../../input/device.ts";
import { pointOf } from "../../input/touch.ts";
import type { Match } from "../match/match.ts";
import { text } from "../text/text.ts";
import { Button, IconButton } from "../widgets/button.tsx";
import { KeyCap } from "../widgets/key-cap.tsx";

export function Wheel({ match: { talkControls: controls, link } }: { match: Match }): JSX.Element {
  const wheel = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    const point = (event: PointerEvent): void => {
      if (wheel.current && event.pointerType === "mouse")
        controls.point(pointOf(event), wheel.current.getBoundingClientRect());
    };
    addEventListener("pointermove", point);
    return () => removeEventListener("pointermove", point);
  }, [controls]);
  // A thumb that is steering gives no click, and a button that took the focus would be pressed again by every dash.
  const onPress = (act: () => void) => (event: PointerEvent) => {
    event.preventDefault();
    act();
  };
  const { openedAt } = controls;
  const hasKeys = device.value === "keyboard";
  return (
    <fieldset
      ref={wheel}
      class="wheel"
      aria-label={text.actions.phrases}
      style={openedAt ? { "--x": `${openedAt.x}px`, "--y": `${openedAt.y}px` } : {}}
      data-fades
    >
      {PHRASES.map((phrase, index) => (
        <Button
          key={phrase}
          tabIndex={-1}
          style={{ gridArea: `phrase${index}` }}
          data-pointed={controls.pointedPhrase.value === phrase || undefined}
          onPointerDown={onPress(() => controls.say(phrase))}
        >
          {hasKeys && <kbd>{index + 1}</kbd>}
          {text.phrases[phrase]}
        </Button>
      ))}
      <div class="row hub">
        <IconButton
          icon="mark"
          label={text.actions.mark}
          tabIndex={-1}
          onPointerDown={onPress(() => (controls.showing.value = "marking"))}
        >
          {device.value !== "touch" && <KeyCap action="mark" device={device.value} />}
        </IconButton>
        {/* A phone raises its keyboard only for a click. */}
        {link.state.private && device.value !== "gamepad" && (
          <IconButton
            icon="keyboard"
            label={text.actions.chat}
            tabIndex={-1}
            onClick={() => (controls.showing.value = "chat")}
          >
            {hasKeys && <KeyCap action="chat" device="keyboard" />}
          </IconButton>
        )}
      </div>
    </fieldset>
  );
}
