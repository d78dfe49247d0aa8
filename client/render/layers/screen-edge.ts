import { angleOf, lerpVec, subtract, type Vec } from "@nexusfall/shared/math/vec";
import type { Frame } from "./frame.ts";

/** In pixels. The HUD is deepest at the top. */
const INSET = { sides: 46, top: 110 };

/** Where to put a pointer to something that is out of view, and which way to turn it. */
export function edgeTowards({ view, pixel }: Frame, target: Vec): Vec & { angle: number } {
  const away = subtract(target, view);
  const inset = Math.min((away.y < 0 ? INSET.top : INSET.sides) * pixel, view.height / 5);
  const share = Math.min(
    (view.width / 2 - INSET.sides * pixel) / Math.abs(away.x),
    (view.height / 2 - inset) / Math.abs(away.y),
  );
  return { ...lerpVec(view, target, share), angle: angleOf(away) };
}
