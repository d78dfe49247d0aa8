import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { Minimap } from "../../render/minimap.ts";
import type { Match } from "./match.ts";

/** The match's frame loop draws on it. A spectator's click or drag takes the camera there, and a player's thumb holds the overview. */
export function MinimapCanvas({ match }: { match: Match }): JSX.Element {
  const attach = useCallback(
    (canvas: HTMLCanvasElement | null) => {
      match.minimap = canvas && new Minimap(canvas);
    },
    [match],
  );
  const look = ({ buttons, offsetX: x, offsetY: y }: PointerEvent): void => {
    if (buttons && !match.hero && match.minimap) match.camera.lookAt(match.minimap.toWorld({ x, y }));
  };
  const { buttons } = match.controls.touch;
  const press = (event: PointerEvent): void => {
    buttons.press("overview");
    look(event);
  };
  // The pointer leaves as a thumb lifts, or as its touch is cancelled.
  const lift = (): void => buttons.release("overview");
  return (
    <canvas
      class="minimap"
      ref={attach}
      data-fades
      onPointerDown={press}
      onPointerMove={look}
      onPointerUp={lift}
      onPointerLeave={lift}
    />
  );
}
