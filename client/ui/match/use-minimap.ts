import { useCallback } from "preact/hooks";
import { Minimap } from "../../render/minimap.ts";
import type { Stage } from "./stage.ts";

/** The frame loop draws on the canvas that has `attach` as its ref. `look` takes a spectator's camera to a press on it. */
export function useMinimap(stage: Stage): {
  attach(canvas: HTMLCanvasElement | null): void;
  look(event: PointerEvent): void;
} {
  const attach = useCallback(
    (canvas: HTMLCanvasElement | null) => {
      stage.minimap = canvas && new Minimap(canvas);
    },
    [stage],
  );
  const look = ({ buttons, offsetX: x, offsetY: y }: PointerEvent): void => {
    if (buttons && !stage.scene.self && stage.minimap) stage.camera.lookAt(stage.minimap.toWorld({ x, y }));
  };
  return { attach, look };
}
