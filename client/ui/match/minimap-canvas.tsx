import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { pointOf } from "../../input/touch.ts";
import type { Match } from "./match.ts";
import { useMinimap } from "./use-minimap.ts";

/** A press that is shorter than this is a tap. */
const TAP_MS = 250;

/** A spectator's click or drag takes the camera there. A player's thumb holds the overview, or marks with a tap. */
export function MinimapCanvas({ match }: { match: Match }): JSX.Element {
  const { attach, look } = useMinimap(match);
  const { buttons } = match.controls.touch;
  const pressedAtMs = useRef(-Infinity);
  const press = (event: PointerEvent): void => {
    pressedAtMs.current = event.timeStamp;
    buttons.press("overview");
    look(event);
  };
  // The pointer leaves as a thumb lifts, or as its touch is cancelled.
  const lift = (): void => buttons.release("overview");
  const liftOrMark = (event: PointerEvent): void => {
    lift();
    if (match.hero && event.timeStamp - pressedAtMs.current < TAP_MS)
      match.talk.mark(match.placeAt(pointOf(event)));
  };
  return (
    <canvas
      class="minimap"
      ref={attach}
      data-fades
      onPointerDown={press}
      onPointerMove={look}
      onPointerUp={liftOrMark}
      onPointerLeave={lift}
    />
  );
}
